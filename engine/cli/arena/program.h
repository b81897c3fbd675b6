/* Another program that speaks the engine protocol: somebody's bot, or another build. Nothing that
 * it does can stop this one, or make it wait past a deadline. */
#ifndef SOS_CLI_ARENA_PROGRAM_H
#define SOS_CLI_ARENA_PROGRAM_H

#include "sos.h"

/* Why a player gave no move, as the rest of a sentence about it: "ended with exit status 1". */
typedef struct {
    char text[320];
} Cause;

typedef struct Program Program;

/* Runs a shell command, and waits for its `sosok`. Returns NULL on failure. */
Program *program_start(const char *command, Cause *cause);

/* Asks for a move, which may not be legal. After a failure the program is only fit to be stopped.
 */
bool program_move(Program *program, const SosGame *game, int ms, SosMove *move, Cause *cause);

/* Ends the program, and all that it has started. It may be NULL. */
void program_stop(Program *program);

#endif
