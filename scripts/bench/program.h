/* Another program that speaks the engine's protocol: an earlier build, or somebody's own bot. */
#ifndef SOS_SCRIPTS_PROGRAM_H
#define SOS_SCRIPTS_PROGRAM_H

#include <stdio.h>

#include "tool.h"

typedef struct {
    const char *command;
    FILE *requests, *replies;
} Program;

/* Runs a shell command, and waits for its `sosok`. It ends when this program does. */
Program program_start(const char *command);

SosMove program_move(const Program *program, const SosGame *game, int ms);

#endif
