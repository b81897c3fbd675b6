/* Facts about a position, found by trying moves on the game itself. None uses the search. Each
 * leaves the game as it was. */
#ifndef SOS_TESTS_ORACLE_H
#define SOS_TESTS_ORACLE_H

#include "sos.h"

enum { ORACLE_MAX_SIDE = 5 };

typedef struct {
    int count;
    SosMove at[2 * ORACLE_MAX_SIDE * ORACLE_MAX_SIDE];
} MoveList;

/* In reading order, and S before O. */
MoveList oracle_moves(const SosGame *game);

int oracle_points(SosGame *game, SosMove move);

/* How many lines the move leaves a letter short. With `gap`, only those that it would complete. */
int oracle_threats(SosGame *game, SosMove move, const SosCell *gap);

bool oracle_is_trap(SosGame *game, SosCell cell);

/* The final score of `player` less the opponent's, by plain minimax; in the simple game, its sign.
 */
int oracle_outcome(SosGame *game, int player);
int oracle_outcome_after(SosGame *game, SosMove move);

/* Careful or careless play under any rules, up to a position that is not over. */
SosGame *oracle_position(uint64_t *seed, int players, int most_empty);

#endif
