/* One side of a match: a strength of this engine, or a program. */
#ifndef SOS_CLI_ARENA_PLAYER_H
#define SOS_CLI_ARENA_PLAYER_H

#include "cli/arena/program.h"

typedef struct {
    const char *command; /* or NULL for a strength */
    int strength;
    /* For a move. With 0 a program has a default time, and strength 12 the nodes of its rating. */
    int ms;
    Program *program; /* NULL until it is started, and after a fault */
    SosCache *cache;
} Player;

/* Reads a number as a strength, and anything else as a command. Returns false for a number that is
 * no strength. */
bool player_read(const char *text, int ms, Player *player);

/* Starts the player's program, unless it has none or it is running. */
bool player_start(Player *player, Cause *cause);

/* Makes the player's move. If it fails to, the player is stopped, and starts afresh next time. */
bool player_play(Player *player, SosGame *game, uint32_t seed, Cause *cause);

void player_stop(Player *player);

#endif
