#include "search/stages.h"

#include <stdlib.h>

#include "search/cache.h"
#include "search/control/control.h"
#include "search/core/moves.h"
#include "search/estimate/evaluate.h"
#include "search/estimate/lookahead.h"
#include "search/estimate/stakes.h"
#include "search/play/book.h"
#include "search/play/copying.h"
#include "search/play/mirror.h"
#include "search/play/playouts.h"
#include "search/play/swindle.h"

enum {
    /* A node of the lookahead or of a playout is a small part of the work of a prover's. */
    LIGHT_PER_NODE = 3,
    ESTIMATE_TABLE_BYTES = 4 << 20,
};

static size_t estimate_table_bytes(const Choice *choice) {
    size_t granted = choice->options.table_bytes;
    return granted < ESTIMATE_TABLE_BYTES ? granted : ESTIMATE_TABLE_BYTES;
}

/* A pass takes the place of the one that is listed. */
static void put_move_first(Choice *choice) {
    const Position *position = &choice->position;
    bool is_pass = position_is_pass(position, choice->move);
    int at = 0;
    while (is_pass ? !position_is_pass(position, choice->moves[at])
                   : choice->moves[at] != choice->move)
        at++;
    choice->moves[at] = (int16_t)choice->move;
    sos_moves_bring_forward(choice->moves, at, 0);
}

static Verdict advise(Choice *choice, int move) {
    if (move == NO_MOVE) return PASSES;
    choice->move = move;
    return ADVISES;
}

/* ---- Stages that need no search ---- */

/* Where no line is left, or one wins the simple game at once, the greedy move is a best one. */
static Verdict try_obvious(Choice *choice, void **work) {
    (void)work;
    if (choice->position.simple && choice->position.counts[CELL_SCORING]) choice->bounds.lower = 1;
    choice->exact = choice->bounds.lower == choice->bounds.upper;
    return choice->exact ? DECIDES : PASSES;
}

static Verdict try_mirror(Choice *choice, void **work) {
    (void)work;
    if (choice->options.reductions_off) return PASSES;
    Mirror mirror = sos_mirror(&choice->position, &choice->random);
    if (mirror.move == NO_MOVE) return PASSES;
    choice->move = mirror.move;
    choice->is_safe = true;
    choice->move_bounds = mirror.bounds;
    choice->bounds = (Bounds){mirror.bounds.lower, mirror.upper};
    choice->exact = choice->bounds.lower == choice->bounds.upper;
    return choice->exact ? DECIDES : ADVISES;
}

static Verdict try_book(Choice *choice, void **work) {
    (void)work;
    int value;
    int16_t moves[BOOK_MOST_MOVES];
    int count = sos_book_moves(&choice->position, moves, &value);
    if (!count) return PASSES;
    choice->move = moves[random_below(&choice->random, count)];
    choice->bounds = (Bounds){value, value};
    choice->exact = true;
    return DECIDES;
}

static Verdict try_copy(Choice *choice, void **work) {
    (void)work;
    return advise(choice, sos_copying_move(&choice->position, choice->last_move, choice->random));
}

static Verdict try_break(Choice *choice, void **work) {
    (void)work;
    choice->contenders = sos_breaking_moves(&choice->position, choice->moves, choice->count);
    /* Weaker strengths lose more games to a plain copier if they keep to the sound ones. */
    if (choice->options.strength == SOS_MAX_STRENGTH)
        choice->contenders =
            sos_sound_sacrifices(&choice->position, choice->moves, choice->contenders);
    choice->is_firm = choice->contenders > 0;
    return advise(choice, choice->is_firm ? choice->moves[0] : NO_MOVE);
}

static Verdict try_eye(Choice *choice, void **work) {
    (void)work;
    return advise(choice, sos_casual_move(&choice->position, choice->habits, choice->last_move,
                                          &choice->random));
}

/* ---- Playouts ---- */

static Verdict begin_playouts(Choice *choice, void **work) {
    *work = malloc(sizeof(Playouts));
    if (!*work) return NO_MEMORY;
    sos_playouts_init(*work, &choice->position, choice->move, choice->random, choice->playout_laps);
    return WORKING;
}

static Verdict step_playouts(Choice *choice, void *work, uint64_t limit) {
    Playouts *playouts = work;
    uint64_t light = 0;
    bool finished = sos_playouts_run(playouts, &light, (limit - choice->nodes) * LIGHT_PER_NODE);
    choice->nodes += light / LIGHT_PER_NODE;
    choice->move = playouts->moves[0];
    return finished ? DECIDES : WORKING;
}

/* ---- The lookahead ---- */

static Verdict begin_lookahead(Choice *choice, void **work) {
    *work = sos_lookahead_new(&choice->position, choice->move, choice->random,
                              estimate_table_bytes(choice));
    return *work ? WORKING : NO_MEMORY;
}

static Verdict step_lookahead(Choice *choice, void *work, uint64_t limit) {
    uint64_t light = 0;
    bool finished = sos_lookahead_run(work, &light, (limit - choice->nodes) * LIGHT_PER_NODE);
    choice->nodes += light / LIGHT_PER_NODE;
    choice->count = sos_lookahead_moves(work, choice->moves);
    choice->move = choice->moves[0];
    choice->contenders = choice->count;
    choice->estimate = sos_lookahead_value(work) / (choice->position.simple ? SIMPLE_WIN : POINT);
    return finished ? PASSES : WORKING;
}

static void end_lookahead(void *work) {
    sos_lookahead_free(work);
}

/* ---- The stakes ---- */

static Verdict begin_stakes(Choice *choice, void **work) {
    if (choice->contenders < 2) return PASSES;
    *work = sos_stakes_new(&choice->position, choice->moves, choice->contenders, choice->random,
                           estimate_table_bytes(choice));
    return *work ? WORKING : PASSES;
}

static Verdict step_stakes(Choice *choice, void *work, uint64_t limit) {
    bool finished = sos_stakes_run(work, &choice->nodes, limit);
    choice->move = sos_stakes_move(work);
    return finished ? PASSES : WORKING;
}

static void end_stakes(void *work) {
    sos_stakes_free(work);
}

/* ---- The fight for control ---- */

static Verdict begin_fight(Choice *choice, void **work) {
    *work = sos_control_new(&choice->position, choice->moves, choice->count,
                            estimate_table_bytes(choice));
    return *work ? WORKING : NO_MEMORY;
}

static Verdict step_fight(Choice *choice, void *work, uint64_t limit) {
    bool finished = sos_control_run(work, &choice->nodes, limit);
    choice->move = sos_control_move(work);
    if (!finished) return WORKING;
    return sos_control_verdict(work) ? ADVISES : PASSES;
}

static void end_fight(void *work) {
    sos_control_free(work);
}

/* ---- The solver, and the swindle. The prover outlives them, since the cache may want it. ---- */

static Verdict begin_solver(Choice *choice, void **work) {
    (void)work;
    static const SolveMode modes[] = {
        [SOS_CHOOSE_MOVE] = SOLVE_PLAY, [SOS_SOLVE] = SOLVE_VALUE, [SOS_SOLVE_ALL] = SOLVE_ALL};
    const SosSearchOptions *options = &choice->options;
    if (!choice->prover) choice->prover = sos_cache_take(options, &choice->position);
    if (!choice->prover)
        choice->prover =
            sos_prover_new(&choice->position, ~options->reductions_off, options->table_bytes);
    if (!choice->prover) return NO_MEMORY;
    if (options->task == SOS_CHOOSE_MOVE || choice->is_safe) put_move_first(choice);
    sos_solver_init(&choice->solver, choice->prover, &choice->position, modes[options->task],
                    choice->moves, choice->count);
    if (choice->is_safe)
        sos_solver_stand_by(&choice->solver, choice->move_bounds, choice->bounds.upper);
    if (options->task == SOS_SOLVE && options->has_goal)
        sos_solver_aim_at(&choice->solver, options->goal);
    return WORKING;
}

static Verdict step_solver(Choice *choice, void *work, uint64_t limit) {
    (void)work;
    choice->exact = sos_solver_run(&choice->solver, &choice->nodes, limit);
    choice->bounds = choice->solver.bounds;
    bool wins = choice->bounds.lower >= choice->solver.first_goal;
    if (!choice->is_firm || choice->exact || wins) choice->move = sos_solver_move(&choice->solver);
    return choice->exact ? PASSES : WORKING;
}

static Verdict begin_swindle(Choice *choice, void **work) {
    if (!choice->exact || choice->is_safe) return PASSES;
    *work = malloc(sizeof(Swindle));
    if (!*work) return NO_MEMORY;
    bool has_hope = sos_swindle_init(*work, choice->prover, &choice->position, choice->moves,
                                     choice->count, choice->move, choice->bounds.lower);
    return has_hope ? WORKING : PASSES;
}

static Verdict step_swindle(Choice *choice, void *work, uint64_t limit) {
    Swindle *swindle = work;
    bool finished = sos_swindle_run(swindle, &choice->nodes, limit);
    choice->move = swindle->move;
    return finished ? DECIDES : WORKING;
}

const Stage sos_stages[STAGE_COUNT] = {
    [STAGE_OBVIOUS] = {.begin = try_obvious},
    [STAGE_BOOK] = {.begin = try_book},
    [STAGE_MIRROR] = {.begin = try_mirror},
    [STAGE_COPY] = {.begin = try_copy},
    [STAGE_BREAK] = {.begin = try_break},
    [STAGE_EYE] = {.begin = try_eye},
    [STAGE_PLAYOUTS] = {begin_playouts, step_playouts, free, .overrules = false},
    [STAGE_LOOKAHEAD] = {begin_lookahead, step_lookahead, end_lookahead, .overrules = false},
    [STAGE_STAKES] = {begin_stakes, step_stakes, end_stakes, .overrules = true},
    [STAGE_FIGHT] = {begin_fight, step_fight, end_fight, .overrules = false},
    [STAGE_SOLVER] = {begin_solver, step_solver, .overrules = true},
    [STAGE_SWINDLE] = {begin_swindle, step_swindle, free, .overrules = true},
};
