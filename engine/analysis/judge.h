/* Values the positions of one game, from its last to its first: by proof for as long as a budget
 * lasts, and from then on by estimate. */
#ifndef SOS_ANALYSIS_JUDGE_H
#define SOS_ANALYSIS_JUDGE_H

#include "search/exact/solver.h"

/* The work of one estimate, in the solver's nodes. */
enum { ESTIMATE_NODES = 2000 };

typedef struct {
    size_t table_bytes;
    uint64_t nodes;       /* spent on proofs so far */
    uint64_t trial_nodes; /* spent on the trial in hand, which the proofs do not pay for */
    Position position, rival_position;
    Prover *prover;
    Solver solver;
} Judge;

/* Begins a proof of the game's position, in which `played` is proved to be worth `worth`, unless it
 * is NULL. Returns false if the position is too large, or without memory. */
bool sos_judge_begin_proof(Judge *judge, SosGame *game, const SosMove *played, int worth);

/* Works for one step, or until `nodes` gets to `limit`. Returns true once it has the move and value
 * for `found`. */
bool sos_judge_step_proof(Judge *judge, uint64_t limit, SosSearchReport *found);

/* After a proof, begins a trial of the move that a player who does not look ahead would make in its
 * position. Returns false, and leaves `rival` alone, if that is `played` or would end the game. */
bool sos_judge_begin_trial(Judge *judge, SosMove played, SosMove *rival);

/* Works for one step. Returns true once it has the rival's outcome, for whoever would make it. */
bool sos_judge_step_trial(Judge *judge, int *outcome);

/* Takes one step's time. Returns false without memory. */
bool sos_judge_estimate(Judge *judge, const SosGame *game, SosSearchReport *found);

#endif
