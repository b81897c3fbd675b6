/* Which opening move leaves the most to play for?
 *
 * Nobody can tell yet who will get the last quiet move, but the better player usually does. That is
 * of use only if the ending then yields a few points, and many that look rich yield none. So each
 * move is followed by random quiet moves until none is left, and the ending is solved. */
#ifndef SOS_SEARCH_STAKES_H
#define SOS_SEARCH_STAKES_H

#include "search/core/position.h"
#include "search/core/random.h"

typedef struct Stakes Stakes;

/* Compares the first few of `moves`, in the general game for two. NULL without memory, or if the
 * position is too large for the prover. */
Stakes *sos_stakes_new(const Position *position, const int16_t *moves, int count, Random random,
                       size_t table_bytes);
void sos_stakes_free(Stakes *stakes);

/* Returns true once one move is left, or false once `*nodes` gets to `limit`. */
bool sos_stakes_run(Stakes *stakes, uint64_t *nodes, uint64_t limit);

/* The move whose endings have most often been worth winning. */
int sos_stakes_move(const Stakes *stakes);

#endif
