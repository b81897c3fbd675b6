#include "search/exact/general/general_state.h"

static int points_of(const Terms *terms, const Position *position, int move) {
    return set_count(terms->layout->wanting[move] & position->ripe);
}

/* A lever is a scoring move in a cell that no other kind of live line crosses. Taking its k points
 * and spoiling it with the other letter leave the same position R, once with the mover to play and
 * once with the opponent. So its holder is sure of max(k + R, -R), which is at least k / 2.
 *
 * Under per-line this holds for k = 1, which changes no turns: the mover first uses up any spare
 * turns elsewhere, which can only add points. */
static Moves levers_among(const Terms *terms, const Position *position, Moves scoring) {
    Cells crossed = moves_cells(layout_wanted(terms->layout, position->live & ~position->ripe));
    Moves levers = scoring & ~moves_rivals(scoring) & ~moves_in(crossed);
    if (terms->per_line) {
        for (Moves rest = levers; set_any(rest);) {
            int move = moves_take(&rest);
            if (points_of(terms, position, move) > 1) levers ^= moves_only(move);
        }
    }
    return levers;
}

/* Takes points one after another, keeping the first lever that turns up for last. */
int sos_position_chain_bound(const Terms *terms, const Position *position, int goal) {
    Position chain = *position;
    Moves kept = {0, 0};
    int taken = 0;
    for (;;) {
        Moves scoring = position_wanted(terms, &chain, chain.ripe) & ~kept;
        if (!set_any(scoring)) break;
        Moves levers = {0, 0};
        if (!set_any(kept)) levers = levers_among(terms, &chain, scoring);
        if (set_any(levers)) {
            int lever = moves_take(&levers);
            kept = moves_only(lever);
            taken += (points_of(terms, &chain, lever) + 1) / 2;
        } else {
            taken += position_write(terms, &chain, moves_take(&scoring));
        }
        if (set_any(kept) && taken >= goal) break;
    }
    return set_any(kept) ? taken : taken - set_count(chain.live);
}

/* Say that x scores, and m does not. Unless m spoils x, or would score after x, the two commute:
 * playing m lets the opponent take x and face the very position that x and then m would have
 * handed over, but with the points on the other side. So m is no better than x.
 *
 * Under per-line the turns match only if x is one line and m ends the turn. */
static Moves worth_declining(const Terms *terms, const Position *position, Moves scoring,
                             bool *may_pass) {
    Moves declining = moves_in(position->empty) & ~scoring;
    if (position->turns > 1) return declining;
    while (set_any(scoring) && (*may_pass || set_any(declining))) {
        int move = moves_take(&scoring);
        if (terms->per_line && points_of(terms, position, move) > 1) continue;
        Lines shared = terms->layout->wanting[move] & position->started;
        declining &= layout_wanted(terms->layout, shared) | moves_only(move_rival(move));
        *may_pass = false;
    }
    return declining;
}

Moves sos_position_replies(const Terms *terms, const Position *position, bool *may_pass) {
    *may_pass = position->passes > 0;
    if (!(terms->reductions & REDUCE_DOMINATED)) return moves_in(position->empty);
    Moves scoring = position_wanted(terms, position, position->ripe);
    Moves declining = worth_declining(terms, position, scoring, may_pass);
    return scoring | declining;
}
