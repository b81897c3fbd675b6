#define _POSIX_C_SOURCE 200809L

#include "cli/system.h"

#include <errno.h>
#include <poll.h>
#include <time.h>
#include <unistd.h>

int64_t system_microseconds(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (int64_t)time.tv_sec * 1000000 + time.tv_nsec / 1000;
}

uint32_t system_seed(void) {
    return (uint32_t)system_microseconds() ^ (uint32_t)getpid() << 16;
}

int system_read_input(char *bytes, size_t capacity, bool wait, bool *failed) {
    struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};
    if (poll(&input, 1, wait ? -1 : 0) == 0) return 0;
    ssize_t count = read(STDIN_FILENO, bytes, capacity);
    if (count < 0 && (errno == EINTR || errno == EAGAIN)) return 0;
    *failed = count < 0;
    return count > 0 ? (int)count : -1;
}

bool system_stderr_is_terminal(void) {
    return isatty(STDERR_FILENO);
}
