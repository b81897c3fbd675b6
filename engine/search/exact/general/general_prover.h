/* Proves bounds on the value of the general game: a null-window alpha-beta search whose stack is
 * explicit, so that it can stop after any node and go on later. */
#ifndef SOS_SEARCH_GENERAL_PROVER_H
#define SOS_SEARCH_GENERAL_PROVER_H

#include "search/exact/compact.h"

typedef struct GeneralProver GeneralProver;

/* NULL without memory. The layout must outlive the prover. */
GeneralProver *sos_general_new(const Layout *layout, const Field *field, unsigned reductions,
                               size_t table_bytes);
void sos_general_free(GeneralProver *prover);

/* Asks whether the mover's value reaches `goal`. The field is the layout's own, or one that has
 * been played on from it. Any earlier question is dropped, though what it proved is kept. */
void sos_general_ask(GeneralProver *prover, const Field *field, int goal);

/* Adds to `*nodes`, and returns false if that gets to `limit` before the answer is known. An answer
 * is a lower bound if it reaches the goal, and else an upper bound. */
bool sos_general_run(GeneralProver *prover, uint64_t *nodes, uint64_t limit, int *answer);

#endif
