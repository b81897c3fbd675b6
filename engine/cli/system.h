/* What the commands need of the operating system beyond stdio. */
#ifndef SOS_CLI_SYSTEM_H
#define SOS_CLI_SYSTEM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Counts from an arbitrary start, and never runs backwards. */
int64_t system_microseconds(void);

/* Differs from run to run. */
uint32_t system_seed(void);

/* Stores the bytes that standard input has ready, and returns their count. If `wait` is set, that
 * is at least one. Returns -1 at the end of the input, and sets `failed` if an error ended it. */
int system_read_input(char *bytes, size_t capacity, bool wait, bool *failed);

bool system_stderr_is_terminal(void);

#endif
