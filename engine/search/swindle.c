#include "search/swindle.h"

/* Replies are counted in these units. Among moves with as many sound replies, it is best that those
 * look like mistakes, so one that offers a line counts for a little less. */
enum { PLAIN_REPLY = 256, ODD_REPLY = 255 };

bool sos_swindle_init(Swindle *swindle, Solver *solver) {
    const Field *field = solver->field;
    int value = solver->bounds.lower;
    int lead = sos_field_lead(field, field->mover);
    int better_result = (lead + value == 0) - lead;
    *swindle = (Swindle){
        .solver = solver,
        .move = sos_solver_move(solver),
        .fewest = INT32_MAX,
        .hope = better_result <= field_most_points(field) ? better_result : value + 1,
        .reply_count = -1,
    };
    return lead + value <= 0 && field_live_lines(field) && !field_points(field, swindle->move);
}

static void next_candidate(Swindle *swindle) {
    swindle->candidate++;
    swindle->reply_count = -1;
}

static void list_replies(Swindle *swindle, int move) {
    Field *field = swindle->solver->field;
    Played played = sos_field_play(field, move);
    bool handed_over = field->mover != played.mover;
    swindle->reply_count = sos_field_legal_moves(field, swindle->replies);
    swindle->sound = 0;
    sos_field_undo(field, played);
    if (!handed_over) next_candidate(swindle);
}

static void count_sound_reply(Swindle *swindle, int move, int reply) {
    Field *field = swindle->solver->field;
    Played played = sos_field_play(field, move);
    bool plain =
        field->counts[CELL_SCORING] ? field_points(field, reply) : !field_offers(field, reply);
    sos_field_undo(field, played);
    swindle->sound += plain ? PLAIN_REPLY : ODD_REPLY;
    if (swindle->sound >= swindle->fewest) next_candidate(swindle);
}

bool sos_swindle_run(Swindle *swindle, uint64_t *nodes, uint64_t limit) {
    Solver *solver = swindle->solver;
    while (swindle->candidate < solver->count) {
        const Candidate *candidate = &solver->candidates[swindle->candidate];
        if (!swindle->reply_count) {
            swindle->move = candidate->move;
            swindle->fewest = swindle->sound;
        }
        if (!swindle->reply_count || candidate->bounds.upper < solver->bounds.lower) {
            next_candidate(swindle);
            continue;
        }
        if (*nodes >= limit) return false;
        bool judging_reply = swindle->reply_count > 0;
        int moves[] = {candidate->move, swindle->replies[max(swindle->reply_count - 1, 0)]};
        int goal = judging_reply ? swindle->hope : solver->bounds.lower;
        int answer;
        if (!swindle->asking)
            sos_prover_ask(solver->prover, solver->field, moves, 1 + judging_reply, goal);
        swindle->asking = !sos_prover_run(solver->prover, nodes, limit, &answer);
        if (swindle->asking) return false;
        if (judging_reply) {
            swindle->reply_count--;
            if (answer < goal) count_sound_reply(swindle, moves[0], moves[1]);
        } else if (answer >= goal) {
            list_replies(swindle, candidate->move);
        } else {
            next_candidate(swindle);
        }
    }
    return true;
}
