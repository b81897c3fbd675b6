#include "search/exact/solver.h"

#include "search/core/moves.h"

enum { FIRST_ALLOWANCE = 2000 /* nodes */ };

static void set_first_goal(Solver *solver, int goal) {
    int ranks[MAX_MOVES];
    solver->first_goal = goal;
    for (int i = 0; i < solver->count; i++) {
        int move = solver->candidates[i].move;
        solver->queue[i] = (int16_t)i;
        sos_moves_insert_sorted(solver->queue, ranks, i,
                                sos_prover_rank(solver->prover, solver->position, move, goal));
    }
}

void sos_solver_init(Solver *solver, Prover *prover, Position *position, SolveMode mode,
                     const int16_t *moves, int count) {
    int most = position_most_points(position);
    *solver = (Solver){.prover = prover,
                       .position = position,
                       .mode = mode,
                       .bounds = {-most, most},
                       .give_up_at = UINT64_MAX};
    solver->goes_by_move = mode == SOLVE_PLAY || (mode == SOLVE_VALUE && position->simple);
    /* Where the table may hold a proof already, the first round only looks the candidates up. */
    solver->first_allowance =
        solver->goes_by_move && sos_prover_is_new(prover) ? FIRST_ALLOWANCE : 1;
    bool has_pass = false;
    for (int i = 0; i < count; i++) {
        if (has_pass && position_is_pass(position, moves[i])) continue;
        has_pass |= position_is_pass(position, moves[i]);
        solver->candidates[solver->count++] = (Candidate){moves[i], solver->bounds};
    }
    /* In the simple game, the question under which a full board loses for its mover lets regions
     * be solved apart, so it is the cheaper one. */
    int cheapest = position->simple ? !(position->empties & 1) : 1;
    int winning = 1 - sos_position_lead(position, position->mover);
    set_first_goal(solver, mode == SOLVE_PLAY ? winning : cheapest);
}

void sos_solver_aim_at(Solver *solver, int goal) {
    solver->goes_by_move = true;
    set_first_goal(solver, goal);
}

/* Goals work outwards from the first one, since the lower bound that each proves is of use. */
static int next_goal(Bounds bounds, int first_goal) {
    return min(max(first_goal, bounds.lower + 1), bounds.upper);
}

static void ask(Solver *solver, Candidate *subject, int goal, uint64_t give_up_at) {
    solver->asking = true;
    solver->subject = subject;
    solver->goal = goal;
    solver->give_up_at = give_up_at;
    sos_prover_ask(solver->prover, solver->position, subject ? &subject->move : NULL,
                   subject != NULL, goal);
}

static Candidate *queued(Solver *solver, int turn) {
    return &solver->candidates[solver->queue[turn]];
}

/* One move that reaches the goal is enough, and some are far easier to prove than others. So the
 * candidates take turns, with more nodes in each round, and the most for the head of the queue. In
 * the general game its order is fitted, and deserves more trust. */
static void ask_next_candidate(Solver *solver, int goal, uint64_t nodes) {
    if (goal != solver->goal || solver->give_up_at == UINT64_MAX) {
        solver->turn = 0;
        solver->allowance = solver->first_allowance;
    }
    for (;; solver->turn++) {
        if (solver->turn == solver->count) {
            solver->turn = 0;
            solver->allowance *= 2;
        }
        if (queued(solver, solver->turn)->bounds.upper >= goal) break;
    }
    uint64_t place = 1;
    for (int i = 0; i < solver->turn; i++)
        place += queued(solver, i)->bounds.upper >= goal;
    uint64_t share = solver->allowance / (place * place * (solver->position->simple ? 1 : place));
    ask(solver, queued(solver, solver->turn++), goal, nodes + 1 + share);
}

static const Candidate *best_proved(const Solver *solver) {
    const Candidate *best = solver->candidates;
    for (int i = 1; i < solver->count; i++)
        if (solver->candidates[i].bounds.lower > best->bounds.lower) best = &solver->candidates[i];
    return best;
}

/* Returns false if nothing is left to ask. */
static bool ask_next(Solver *solver, uint64_t nodes) {
    Bounds bounds = solver->bounds;
    int goal = next_goal(bounds, solver->first_goal);
    Candidate *first = solver->candidates;
    if (solver->is_loyal && first->bounds.lower < first->bounds.upper) {
        /* 1. Solve the move that it stands by. */
        ask(solver, first, next_goal(first->bounds, solver->first_goal), UINT64_MAX);
    } else if (bounds.lower < bounds.upper && !solver->goes_by_move) {
        /* 2. Narrow the value of the position. */
        ask(solver, NULL, goal, UINT64_MAX);
    } else if (best_proved(solver)->bounds.lower < bounds.upper) {
        /* 3. Find a move that keeps it. That may be the way to the value too. */
        ask_next_candidate(solver, goal, nodes);
    }
    /* 4. Where all are wanted, narrow the value of each move. */
    for (int i = 0; solver->mode == SOLVE_ALL && !solver->asking && i < solver->count; i++) {
        Candidate *candidate = &solver->candidates[i];
        if (candidate->bounds.lower < candidate->bounds.upper)
            ask(solver, candidate, next_goal(candidate->bounds, 0), UINT64_MAX);
    }
    return solver->asking;
}

/* The position is worth at least each move's lower bound, and at most the highest upper one. */
static void reconcile_bounds(Solver *solver) {
    int upper = INT32_MIN;
    for (int i = 0; i < solver->count; i++) {
        Bounds *own = &solver->candidates[i].bounds;
        own->upper = min(own->upper, solver->bounds.upper);
        upper = max(upper, own->upper);
        solver->bounds.lower = max(solver->bounds.lower, own->lower);
    }
    solver->bounds.upper = upper;
}

static void back_up(Solver *solver, int answer) {
    Bounds *bounds = solver->subject ? &solver->subject->bounds : &solver->bounds;
    *(answer >= solver->goal ? &bounds->lower : &bounds->upper) = answer;
    reconcile_bounds(solver);
}

void sos_solver_stand_by(Solver *solver, Bounds bounds, int upper) {
    solver->is_loyal = solver->mode == SOLVE_PLAY;
    solver->candidates[0].bounds = bounds;
    solver->bounds.upper = min(solver->bounds.upper, upper);
    reconcile_bounds(solver);
    if (!solver->is_loyal) set_first_goal(solver, solver->bounds.lower + 1);
}

bool sos_solver_run(Solver *solver, uint64_t *nodes, uint64_t limit) {
    while (solver->asking || ask_next(solver, *nodes)) {
        int answer;
        if (*nodes >= limit) return false;
        uint64_t stop = solver->give_up_at < limit ? solver->give_up_at : limit;
        bool answered = sos_prover_run(solver->prover, nodes, stop, &answer);
        if (answered) back_up(solver, answer);
        solver->asking = !answered && *nodes < solver->give_up_at;
    }
    return true;
}

/* A move proved to reach the first goal, or else the first that is not refuted. */
int sos_solver_move(const Solver *solver) {
    const Candidate *best = best_proved(solver);
    int hope = min(solver->first_goal, solver->bounds.upper);
    if (solver->is_loyal || best->bounds.lower >= hope) return best->move;
    for (best = solver->candidates; best->bounds.upper < hope;)
        best++;
    return best->move;
}

Bounds sos_solver_move_bounds(const Solver *solver, int move) {
    const Candidate *candidate = solver->candidates;
    bool dead = position_is_pass(solver->position, move);
    while (dead ? !position_is_pass(solver->position, candidate->move) : candidate->move != move)
        candidate++;
    return candidate->bounds;
}
