#include "search/exact/general/general_state.h"

static int points_of(const CompactBoard *board, const GeneralState *state, int move) {
    return set_count(board->wanting[move] & state->offered);
}

/* An optional point is a scoring move in a cell that no other kind of live line crosses. Taking its
 * k points and spoiling it with the other letter leave the same position R, once with the mover to
 * play and once with the opponent. So its holder is sure of max(k + R, -R), which is at least k
 * / 2.
 *
 * Under per-line this holds for k = 1, which changes no turns: the mover first uses up any spare
 * turns elsewhere, which can only add points. */
static Moves optional_points(const CompactBoard *board, const GeneralState *state, Moves scoring) {
    Cells crossed = moves_cells(compact_wanted(board, state->live & ~state->offered));
    Moves optional = scoring & ~moves_other_letters(scoring) & ~moves_in(crossed);
    if (board->per_line) {
        for (Moves rest = optional; set_any(rest);) {
            int move = moves_take(&rest);
            if (points_of(board, state, move) > 1) optional ^= moves_only(move);
        }
    }
    return optional;
}

/* Takes points one after another, keeping the first optional one for last. Without one, the
 * mover may lose every line that is left. */
int sos_general_chain_bound(const CompactBoard *board, const GeneralState *state, int goal) {
    GeneralState chain = *state;
    Moves kept = {0, 0};
    int taken = 0;
    for (;;) {
        Moves scoring = general_wanted(board, &chain, chain.offered) & ~kept;
        if (!set_any(scoring)) break;
        Moves optional = {0, 0};
        if (!set_any(kept)) optional = optional_points(board, &chain, scoring);
        if (set_any(optional)) {
            int point = moves_take(&optional);
            kept = moves_only(point);
            taken += (points_of(board, &chain, point) + 1) / 2;
        } else {
            taken += general_write(board, &chain, moves_take(&scoring));
        }
        if (set_any(kept) && taken >= goal) break;
    }
    return set_any(kept) ? taken : taken - set_count(chain.live);
}

/* Say that x scores, and m does not. Unless m spoils x, or would score after x, the two commute:
 * playing m lets the opponent take x and face the very position that x and then m would have
 * left, but with the points on the other side. So m is no better than x.
 *
 * Under per-line the turns match only if x is one line and m ends the turn. */
static Moves worth_declining(const CompactBoard *board, const GeneralState *state, Moves scoring,
                             bool *may_pass) {
    Moves declining = moves_in(state->empty) & ~scoring;
    if (state->turns > 1) return declining;
    while (set_any(scoring) && (*may_pass || set_any(declining))) {
        int move = moves_take(&scoring);
        if (board->per_line && points_of(board, state, move) > 1) continue;
        Lines shared = board->wanting[move] & state->started;
        declining &= compact_wanted(board, shared) | moves_only(move_other_letter(move));
        *may_pass = false;
    }
    return declining;
}

Moves sos_general_replies(const CompactBoard *board, const GeneralState *state, bool *may_pass) {
    *may_pass = state->passes > 0;
    if (!(board->reductions & REDUCE_DOMINATED)) return moves_in(state->empty);
    Moves scoring = general_wanted(board, state, state->offered);
    Moves declining = worth_declining(board, state, scoring, may_pass);
    return scoring | declining;
}
