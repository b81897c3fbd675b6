/* The prover of the simple game: a search for a win or a loss, with the calls of general_prover.h.
 * No line may be on offer, and the goal must be 0 or 1. */
#ifndef SOS_SEARCH_SIMPLE_PROVER_H
#define SOS_SEARCH_SIMPLE_PROVER_H

#include "search/exact/tree.h"

TreeSize sos_simple_size(const CompactBoard *board);
void sos_simple_ask(Tree *tree, const Position *position);
int sos_simple_rank(Tree *tree, Position *position, int move, int goal);
void sos_simple_run(Tree *tree, uint64_t limit);

#endif
