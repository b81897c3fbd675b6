#include "search/play/swindle.h"

bool sos_swindle_init(Swindle *swindle, Solver *solver) {
    const Field *field = solver->field;
    int value = solver->bounds.lower;
    int lead = sos_field_lead(field, field->mover);
    int better_result = (lead + value == 0) - lead;
    *swindle = (Swindle){
        .solver = solver,
        .move = sos_solver_move(solver),
        .best = {0, 1},
        .hope = better_result <= field_most_points(field) ? better_result : value + 1,
    };
    return lead + value <= 0 && field_live_lines(field) && !field_points(field, swindle->move);
}

static int list_tempting_replies(const Field *field, int16_t *replies) {
    int count = sos_field_scoring_moves(field, replies);
    if (count) return count;
    count = sos_field_quiet_moves(field, replies);
    int passes = sos_field_cells(field, CELL_DEAD, replies + count);
    for (; passes; passes--, count++)
        replies[count] = (int16_t)move_at(replies[count], END);
    return count ? count : sos_field_legal_moves(field, replies);
}

/* Lists no replies where the mover goes on, or where any line on offer would end the game. */
static void list_replies(Swindle *swindle, int move) {
    Field *field = swindle->solver->field;
    Played played = sos_field_play(field, move);
    if (field->mover != played.mover && !(field->simple && field->counts[CELL_SCORING]))
        swindle->waiting = list_tempting_replies(field, swindle->replies);
    swindle->odds = (Odds){swindle->waiting, swindle->waiting};
    sos_field_undo(field, played);
}

static void judge_reply(Swindle *swindle, int move, bool is_wrong) {
    Odds *odds = &swindle->odds;
    odds->wrong -= !is_wrong;
    if (odds->wrong * swindle->best.all <= swindle->best.wrong * odds->all) {
        swindle->waiting = 0;
    } else if (!--swindle->waiting) {
        swindle->move = move;
        swindle->best = *odds;
    }
}

bool sos_swindle_run(Swindle *swindle, uint64_t *nodes, uint64_t limit) {
    Solver *solver = swindle->solver;
    while (swindle->candidate < solver->count && swindle->best.wrong < swindle->best.all) {
        if (*nodes >= limit) return false;
        bool has_reply = swindle->waiting > 0;
        int moves[] = {solver->candidates[swindle->candidate].move,
                       has_reply ? swindle->replies[swindle->waiting - 1] : NO_MOVE};
        int goal = has_reply ? swindle->hope : solver->bounds.lower;
        int answer;
        if (!swindle->asking)
            sos_prover_ask(solver->prover, solver->field, moves, 1 + has_reply, goal);
        swindle->asking = !sos_prover_run(solver->prover, nodes, limit, &answer);
        if (swindle->asking) return false;
        if (has_reply)
            judge_reply(swindle, moves[0], answer >= goal);
        else if (answer >= goal)
            list_replies(swindle, moves[0]);
        swindle->candidate += !swindle->waiting;
    }
    return true;
}
