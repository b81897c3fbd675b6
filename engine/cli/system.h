/* What the commands need of the operating system beyond stdio. */
#ifndef SOS_CLI_SYSTEM_H
#define SOS_CLI_SYSTEM_H

#include <stdbool.h>
#include <stdint.h>

/* Counts from an arbitrary start, and never runs backwards. */
int64_t system_microseconds(void);

/* Differs from run to run. */
uint32_t system_seed(void);

bool system_stderr_is_terminal(void);

#endif
