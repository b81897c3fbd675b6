/* The commands of `sos`. Each returns the exit status. */
#ifndef SOS_CLI_COMMANDS_H
#define SOS_CLI_COMMANDS_H

#include "sos.h"

enum { EXIT_USAGE = 2, MOST_OPERANDS = 2 };

typedef struct {
    const char *operands[MOST_OPERANDS];
    SosSearchOptions search;
    int ms; /* or 0 for no limit */
    bool all, replies;
    const char *rules;
    const char *records; /* a path, or NULL */
    int games;
    int opening_moves; /* or -1 if it was not given */
} Arguments;

int command_replay(const Arguments *arguments);
int command_solve(const Arguments *arguments);
int command_play(const Arguments *arguments);
int command_engine(const Arguments *arguments);
int command_match(const Arguments *arguments);
int command_rate(const Arguments *arguments);

#endif
