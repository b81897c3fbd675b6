/* The midgame search for two players: alpha-beta to a growing depth, on a board of any size. It
 * leaves out moves that look hopeless and ends in an evaluation, so its values are estimates. */
#ifndef SOS_SEARCH_LOOKAHEAD_H
#define SOS_SEARCH_LOOKAHEAD_H

#include "search/core/position.h"
#include "search/core/random.h"

typedef struct Lookahead Lookahead;

/* NULL without memory. The game must not be over, nor be a simple one with a line on offer. */
Lookahead *sos_lookahead_new(const Position *position, int first_move, Random random,
                             size_t table_bytes);
void sos_lookahead_free(Lookahead *lookahead);

/* Returns true once more depth would change nothing, or false once `*nodes` gets to `limit`. */
bool sos_lookahead_run(Lookahead *lookahead, uint64_t *nodes, uint64_t limit);

/* Lists the moves from best to worst, with one for all dead cells, and returns the count. */
int sos_lookahead_moves(const Lookahead *lookahead, int16_t *moves);

/* The best move's estimate, in the units of evaluate.h. */
int sos_lookahead_value(const Lookahead *lookahead);

#endif
