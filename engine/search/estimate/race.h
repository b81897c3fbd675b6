/* The count of quiet moves in the general game: who would have to offer first, if nobody offered
 * early? That is the simple game on the same board, which can be solved much sooner. A sacrifice
 * may still upset it, so its answer is advice and never a proof. */
#ifndef SOS_SEARCH_RACE_H
#define SOS_SEARCH_RACE_H

#include <stddef.h>

#include "search/core/position.h"
#include "search/core/random.h"

typedef struct Count Count;

/* For a position with a quiet move and no point on offer. NULL without memory, or if the position
 * is too large for the prover. */
Count *sos_count_new(const Field *field, Random random, size_t table_bytes);
void sos_count_free(Count *count);

/* Returns true once it is known whether the mover wins, or false once `*nodes` gets to `limit`. */
bool sos_count_run(Count *count, uint64_t *nodes, uint64_t limit);

bool sos_count_is_won(const Count *count);

/* A move that wins the count, or else the sharpest that is not known to fail. */
int sos_count_move(const Count *count);

#endif
