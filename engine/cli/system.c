#define _POSIX_C_SOURCE 200809L

#include "cli/system.h"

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

bool system_stderr_is_terminal(void) {
    return isatty(STDERR_FILENO);
}
