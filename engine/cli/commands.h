/* The commands of `sos`. Each returns the exit status. */
#ifndef SOS_CLI_COMMANDS_H
#define SOS_CLI_COMMANDS_H

#include "sos.h"

typedef struct {
    const char *operand; /* the file or the record, or NULL */
    SosSearchOptions search;
    int64_t time_limit_ms; /* or 0 for none */
} Arguments;

int command_replay(const Arguments *arguments);
int command_solve(const Arguments *arguments);
int command_play(const Arguments *arguments);
int command_engine(const Arguments *arguments);

#endif
