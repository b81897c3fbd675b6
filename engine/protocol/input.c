#include "protocol/input.h"

#include <string.h>

size_t input_make_room(Input *input) {
    input->end -= input->start;
    memmove(input->bytes, input->bytes + input->start, input->end);
    input->start = 0;
    return sizeof input->bytes - input->end;
}

SosSpan input_whole_lines(const Input *input) {
    SosSpan lines = {input->bytes + input->start, input->bytes + input->end};
    while (!input->closed && lines.end > lines.start && lines.end[-1] != '\n')
        lines.end--;
    return lines;
}

bool input_take_line(Input *input, SosSpan *line) {
    size_t waiting = input->end - input->start;
    const char *start = input->bytes + input->start;
    const char *line_feed = memchr(start, '\n', waiting);
    if (!line_feed && waiting <= INPUT_MAX_LINE && !(input->closed && waiting > 0)) return false;

    const char *end = line_feed ? line_feed : start + waiting;
    input->start += (size_t)(end - start) + (line_feed != NULL);
    *line = (SosSpan){start, input->in_long_line ? start : end};
    input->in_long_line = !line_feed;
    return true;
}
