#include "search/play/swindle.h"

bool sos_swindle_init(Swindle *swindle, Prover *prover, Position *position, const int16_t *moves,
                      int count, int move, int value) {
    int lead = sos_position_lead(position, position->mover);
    int better_result = (lead + value == 0) - lead;
    *swindle = (Swindle){
        .prover = prover,
        .position = position,
        .moves = moves,
        .count = count,
        .value = value,
        .move = move,
        .best = {-1, 1}, /* so that a move with no wrong reply is better than none */
        .hope = better_result <= position_most_points(position) ? better_result : value + 1,
    };
    return lead + value <= 0 && position_live_lines(position) &&
           !position_points(position, swindle->move);
}

static int list_tempting_replies(const Position *position, int16_t *replies) {
    int count = sos_position_scoring_moves(position, replies);
    if (count) return count;
    count = sos_position_quiet_moves(position, replies);
    int passes = sos_position_cells(position, CELL_DEAD, replies + count);
    for (; passes; passes--, count++)
        replies[count] = (int16_t)move_at(replies[count], END);
    return count ? count : sos_position_legal_moves(position, replies);
}

/* Lists no replies where the mover goes on, or where any line on offer would end the game. */
static void list_replies(Swindle *swindle, int move) {
    Position *position = swindle->position;
    Undo played = sos_position_play(position, move);
    if (position->mover != played.mover && !(position->simple && position->counts[CELL_SCORING]))
        swindle->waiting = list_tempting_replies(position, swindle->replies);
    swindle->odds = (Odds){swindle->waiting, swindle->waiting};
    sos_position_undo(position, played);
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
    while (swindle->candidate < swindle->count && swindle->best.wrong < swindle->best.all) {
        if (*nodes >= limit) return false;
        bool has_reply = swindle->waiting > 0;
        int moves[] = {swindle->moves[swindle->candidate],
                       has_reply ? swindle->replies[swindle->waiting - 1] : NO_MOVE};
        int goal = has_reply ? swindle->hope : swindle->value;
        int answer;
        if (!swindle->asking)
            sos_prover_ask(swindle->prover, swindle->position, moves, 1 + has_reply, goal);
        swindle->asking = !sos_prover_run(swindle->prover, nodes, limit, &answer);
        if (swindle->asking) return false;
        if (has_reply)
            judge_reply(swindle, moves[0], answer >= goal);
        else if (answer >= goal)
            list_replies(swindle, moves[0]);
        swindle->candidate += !swindle->waiting;
    }
    return true;
}
