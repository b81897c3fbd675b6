#include "analysis/judge.h"

#include "rules/queries.h"
#include "search/core/moves.h"
#include "search/estimate/evaluate.h"
#include "search/estimate/lookahead.h"
#include "search/play/greedy.h"

enum {
    STEP_NODES = 1500,
    LOOKAHEAD_NODES = 3 * ESTIMATE_NODES,
    LOOKAHEAD_TABLE_BYTES = 1 << 20,
    /* A prover is made for the position this many moves earlier, so that its table serves all the
     * positions on the way there. One made much earlier would have longer keys and slower nodes. */
    SHARED_MOVES = 8,
};

/* Tries the earliest position first, and replays the game up to where it was. */
static Prover *new_shared_prover(Judge *judge, SosGame *game) {
    SosStatus status = status_of(game);
    SosMove later[SHARED_MOVES];
    int undone = 0;
    while (undone < SHARED_MOVES &&
           sos_game_move(game, status.move_count - 1 - undone, &later[undone], NULL) == SOS_OK)
        undone += sos_game_undo(game, NULL) == SOS_OK;
    for (Prover *prover = NULL;; sos_game_play(game, later[--undone], NULL)) {
        Position earlier;
        sos_position_load(&earlier, game);
        if (!prover && sos_prover_accepts(&earlier, REDUCE_ALL) &&
            sos_prover_leads_to(&earlier, &judge->position))
            prover = sos_prover_new(&earlier, REDUCE_ALL, judge->table_bytes);
        if (!undone) return prover;
    }
}

bool sos_judge_begin_proof(Judge *judge, SosGame *game, const SosMove *played, int worth) {
    Position *position = &judge->position;
    sos_position_load(position, game);
    if (!judge->prover || !sos_prover_covers(judge->prover, position, REDUCE_ALL)) {
        sos_prover_free(judge->prover);
        judge->prover = new_shared_prover(judge, game);
        if (!judge->prover) return false;
    }
    int16_t moves[MAX_MOVES];
    int count = sos_position_legal_moves(position, moves);
    if (played) sos_moves_put_first(moves, count, sos_position_import(position, *played));
    sos_solver_init(&judge->solver, judge->prover, position, SOLVE_VALUE, moves, count);
    if (played) sos_solver_stand_by(&judge->solver, (Bounds){worth, worth}, INT32_MAX);
    return true;
}

bool sos_judge_step_proof(Judge *judge, uint64_t limit, SosSearchReport *found) {
    if (limit > judge->nodes + STEP_NODES) limit = judge->nodes + STEP_NODES;
    if (!sos_solver_run(&judge->solver, &judge->nodes, limit)) return false;
    found->move = sos_position_export(&judge->position, sos_solver_move(&judge->solver));
    found->value = judge->solver.bounds.lower;
    return true;
}

bool sos_judge_begin_trial(Judge *judge, SosMove played, SosMove *rival) {
    Position *after = &judge->rival_position;
    *after = judge->position;
    int move = sos_greedy_move(after, &(Random){0});
    if (move == sos_position_import(after, played)) return false;
    sos_position_play(after, move);
    if (position_is_over(after) || !sos_prover_covers(judge->prover, after, REDUCE_ALL))
        return false;
    int16_t moves[MAX_MOVES];
    int count = sos_position_legal_moves(after, moves);
    sos_solver_init(&judge->solver, judge->prover, after, SOLVE_VALUE, moves, count);
    judge->trial_nodes = 0;
    *rival = sos_position_export(after, move);
    return true;
}

bool sos_judge_step_trial(Judge *judge, int *outcome) {
    if (!sos_solver_run(&judge->solver, &judge->trial_nodes, judge->trial_nodes + STEP_NODES))
        return false;
    const Position *after = &judge->rival_position;
    *outcome = sos_position_lead(after, after->mover) + judge->solver.bounds.lower;
    if (after->mover != judge->position.mover) *outcome = -*outcome;
    return true;
}

bool sos_judge_estimate(Judge *judge, const SosGame *game, SosSearchReport *found) {
    Position *position = &judge->position;
    Random random = {0};
    sos_position_load(position, game);
    int16_t moves[MAX_MOVES] = {(int16_t)sos_greedy_move(position, &random)};
    found->value = position->simple && position->counts[CELL_SCORING];
    if (!found->value) {
        Lookahead *lookahead = sos_lookahead_new(position, moves[0], random, LOOKAHEAD_TABLE_BYTES);
        if (!lookahead) return false;
        sos_lookahead_run(lookahead, &(uint64_t){0}, LOOKAHEAD_NODES);
        sos_lookahead_moves(lookahead, moves);
        found->value = sos_lookahead_value(lookahead) / (position->simple ? SIMPLE_WIN : POINT);
        sos_lookahead_free(lookahead);
    }
    found->move = sos_position_export(position, moves[0]);
    return true;
}
