/* Puts questions to a prover until it has the value of a position and a move that keeps it. */
#ifndef SOS_SEARCH_SOLVER_H
#define SOS_SEARCH_SOLVER_H

#include "search/exact/prover.h"

typedef enum {
    SOLVE_VALUE, /* by the least work */
    SOLVE_ALL,   /* every move's value too */
    SOLVE_PLAY,  /* move by move and the result first, so that an unfinished search is of use */
} SolveMode;

typedef struct {
    int move;
    Bounds bounds;
} Candidate;

typedef struct {
    Prover *prover;
    Position *position;
    SolveMode mode;
    Bounds bounds;
    Candidate candidates[MAX_MOVES]; /* one move stands for all those in dead cells */
    int16_t queue[MAX_MOVES];        /* the candidates' places, by their rank */
    int count;
    int first_goal;
    bool goes_by_move; /* it asks about each candidate, and never about the position as a whole */
    bool is_loyal;     /* to its first candidate: see sos_solver_stand_by */
    /* The question in hand is about one candidate, or about the position if `subject` is NULL. */
    bool asking;
    Candidate *subject;
    int goal;
    uint64_t give_up_at;
    int turn;           /* the place in the queue to try next */
    uint64_t allowance; /* nodes for the first candidate in this round */
    uint64_t first_allowance;
} Solver;

/* The solver borrows the prover and the position. `moves` has every legal move outside dead cells,
 * and at least one in them if there are any, in order of preference. */
void sos_solver_init(Solver *solver, Prover *prover, Position *position, SolveMode mode,
                     const int16_t *moves, int count);

/* Tells a new solver what is known already: the bounds of its first move, and an upper bound for
 * all of them. In play it then solves that move first, and leaves it only for one that is proved
 * better. */
void sos_solver_stand_by(Solver *solver, Bounds bounds, int upper);

/* Has a new solver settle first whether the value reaches `goal`, and by which move. */
void sos_solver_aim_at(Solver *solver, int goal);

/* Returns true once it has finished, or false once `*nodes` gets to `limit`. */
bool sos_solver_run(Solver *solver, uint64_t *nodes, uint64_t limit);

/* Is it proved whether the first goal is reached? In play, that is whether the mover wins. */
static inline bool solver_knows_result(const Solver *solver) {
    return solver->bounds.lower >= solver->first_goal || solver->bounds.upper < solver->first_goal;
}

/* The best move as far as is known. */
int sos_solver_move(const Solver *solver);

/* What is proved of a legal move. */
Bounds sos_solver_move_bounds(const Solver *solver, int move);

#endif
