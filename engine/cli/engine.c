/* `sos engine`: joins the protocol to the standard streams and the clock. */
#include <stdio.h>
#include <stdlib.h>

#include "cli/commands.h"
#include "cli/system.h"
#include "protocol/protocol.h"

static int64_t read_clock(void *context) {
    (void)context;
    return system_microseconds();
}

static int read_input(void *failed, char *bytes, size_t capacity, bool may_wait) {
    return system_read_input(bytes, capacity, may_wait, failed);
}

static void print_line(void *context, const char *line) {
    (void)context;
    puts(line);
    fflush(stdout);
}

int command_engine(const Arguments *arguments) {
    bool failed = false;
    Protocol protocol = {.host = {read_clock, read_input, print_line, &failed},
                         .options = arguments->search};
    /* Once nobody is left to read a reply, a search is work for nothing. */
    while (protocol_step(&protocol) != PROTOCOL_ENDED && !ferror(stdout) &&
           !system_output_is_closed()) {
    }
    protocol_end(&protocol);
    if (!failed) return EXIT_SUCCESS;
    fputs("sos: Cannot read the standard input.\n", stderr);
    return EXIT_FAILURE;
}
