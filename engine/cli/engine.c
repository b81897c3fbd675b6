/* `sos engine`: joins the protocol to the standard streams and the clock. */
#include <stdio.h>
#include <stdlib.h>

#include "cli/commands.h"
#include "cli/protocol.h"
#include "cli/system.h"

static int64_t read_clock(void *context) {
    (void)context;
    return system_microseconds();
}

static void print_line(void *context, const char *line) {
    (void)context;
    puts(line);
    fflush(stdout);
}

/* Stops at a line feed, at the end of the input, or when the buffer is full. */
static size_t read_line(char *line, size_t capacity) {
    size_t length = 0;
    for (int byte; length < capacity && (byte = getchar()) != EOF && byte != '\n';)
        line[length++] = (char)byte;
    return length;
}

int command_engine(const Arguments *arguments) {
    Protocol protocol = {.host = {read_clock, print_line, NULL}, .options = arguments->search};
    char line[PROTOCOL_MAX_LINE + 1];
    bool in_long_line = false; /* it is refused as soon as it is too long, and its rest dropped */
    while (!feof(stdin) && !ferror(stdin) && !ferror(stdout)) {
        size_t length = read_line(line, sizeof line);
        if (!in_long_line && !protocol_handle(&protocol, line, length)) break;
        in_long_line = length == sizeof line;
    }
    protocol_end(&protocol);
    if (!ferror(stdin)) return EXIT_SUCCESS;
    fputs("sos: Cannot read the standard input.\n", stderr);
    return EXIT_FAILURE;
}
