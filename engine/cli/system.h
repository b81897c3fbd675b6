/* What the commands need of the operating system beyond stdio. */
#ifndef SOS_CLI_SYSTEM_H
#define SOS_CLI_SYSTEM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

/* Counts from an arbitrary start, and never runs backwards. */
int64_t system_microseconds(void);

/* Differs from run to run. */
uint32_t system_seed(void);

/* Stores the bytes that standard input has ready, and returns their count. If `wait` is set, that
 * is at least one. Returns -1 at the end of the input, and sets `failed` if an error ended it. */
int system_read_input(char *bytes, size_t capacity, bool wait, bool *failed);

/* Whether the reader of standard output has gone. */
bool system_output_is_closed(void);

bool system_stderr_is_terminal(void);

/* As fopen for writing, but the programs that this one starts do not get the file. */
FILE *system_create_file(const char *path);

/* From now on Ctrl+C, and other requests to end, only close standard input and set a flag. */
void system_catch_interruptions(void);
bool system_is_interrupted(void);

/* Ends the process as the request that was caught would have, if there was one. */
void system_pass_on_interruption(void);

#endif
