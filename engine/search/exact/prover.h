/* Answers "is the value at least this?" for two players under any rules, a little at a time. */
#ifndef SOS_SEARCH_PROVER_H
#define SOS_SEARCH_PROVER_H

#include "search/core/position.h"
#include "search/exact/reductions.h"

enum { PROVER_MAX_MOVES = 2 };

typedef struct Prover Prover;

/* Can a prover hold the position? That says nothing of the time that it would take. */
bool sos_prover_accepts(const Position *position, unsigned reductions);

/* For an accepted position, and those that it leads to. NULL without memory. */
Prover *sos_prover_new(const Position *position, unsigned reductions, size_t table_bytes);
void sos_prover_free(Prover *prover);

/* Could a prover made for `origin`, or this prover, be asked about the position? */
bool sos_prover_leads_to(const Position *origin, const Position *position);
bool sos_prover_covers(const Prover *prover, const Position *position, unsigned reductions);

/* Has it yet to be asked anything? */
bool sos_prover_is_new(const Prover *prover);

/* The higher a move's rank, the sooner it is likely to be proved to reach the goal. No question
 * may be in hand. */
int sos_prover_rank(Prover *prover, Position *position, int move, int goal);

/* Asks whether the value for the position's mover reaches `goal`, if the game goes on with `moves`.
 * Their points count. Any earlier question is dropped, though what it proved is kept. */
void sos_prover_ask(Prover *prover, Position *position, const int *moves, int count, int goal);

/* Adds to `*nodes`, and returns false if that gets to `limit` before the answer is known. Then
 *
 *   goal <= answer <= value   if the value reaches the goal, and
 *   value <= answer < goal    if it does not. */
bool sos_prover_run(Prover *prover, uint64_t *nodes, uint64_t limit, int *answer);

#endif
