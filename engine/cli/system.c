#define _POSIX_C_SOURCE 200809L

#include "cli/system.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <time.h>
#include <unistd.h>

static volatile sig_atomic_t caught_signal;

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

bool system_output_is_closed(void) {
    struct pollfd output = {.fd = STDOUT_FILENO, .events = POLLOUT};
    return poll(&output, 1, 0) > 0 && output.revents & (POLLERR | POLLHUP);
}

bool system_stderr_is_terminal(void) {
    return isatty(STDERR_FILENO);
}

FILE *system_create_file(const char *path) {
    FILE *file = fopen(path, "w");
    if (file) fcntl(fileno(file), F_SETFD, FD_CLOEXEC);
    return file;
}

/* Closing the input also ends a read that is only about to begin. */
static void note_signal(int number) {
    int saved = errno;
    caught_signal = number;
    close(STDIN_FILENO);
    errno = saved;
}

void system_catch_interruptions(void) {
    struct sigaction action = {.sa_handler = note_signal};
    sigemptyset(&action.sa_mask);
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    if (signal(SIGHUP, SIG_IGN) != SIG_IGN) sigaction(SIGHUP, &action, NULL); /* as under nohup */
}

bool system_is_interrupted(void) {
    return caught_signal != 0;
}

void system_pass_on_interruption(void) {
    if (!caught_signal) return;
    signal(caught_signal, SIG_DFL);
    raise(caught_signal);
}
