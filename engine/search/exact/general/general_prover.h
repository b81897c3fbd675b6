/* The prover of the general game: alpha-beta with a null window. prover.h has the contract. */
#ifndef SOS_SEARCH_GENERAL_PROVER_H
#define SOS_SEARCH_GENERAL_PROVER_H

#include "search/exact/tree.h"

TreeSize sos_general_size(const CompactBoard *board, const Position *position);
void sos_general_ask(Tree *tree, const Position *position);
int sos_general_rank(Tree *tree, const Position *position, int move, int goal);

/* Searches until the stack is empty, or `tree->nodes` gets to `limit`. */
void sos_general_run(Tree *tree, uint64_t limit);

#endif
