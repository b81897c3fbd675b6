/* The race of quiet moves: who would have to offer first, if nobody offered
 * early? That is the simple game on the same board, which can be solved much sooner. A sacrifice
 * may still upset it, so its answer is advice and never a proof. */
#ifndef SOS_SEARCH_RACE_H
#define SOS_SEARCH_RACE_H

#include <stddef.h>

#include "search/core/position.h"
#include "search/core/random.h"

typedef struct Race Race;

/* For a position with no point on offer and no spare turn. NULL without memory, or if the position
 * is too large for the prover. */
Race *sos_race_new(const Position *position, Random random, size_t table_bytes);
void sos_race_free(Race *race);

/* Returns true once it is known whether the mover wins, or false once `*nodes` gets to `limit`. */
bool sos_race_run(Race *race, uint64_t *nodes, uint64_t limit);

bool sos_race_is_won(const Race *race);

/* A move that wins the race, or else the sharpest that is not known to fail. */
int sos_race_move(const Race *race);

/* Is `player` proved to win the race, within `limit` nodes? */
bool sos_race_favours(const Position *position, int player, uint64_t limit);

#endif
