#include "search/exact/general/general_state.h"

static int points_of(const CompactBoard *board, const GeneralState *state, int move) {
    return set_count(board->wanting[move] & state->offered);
}

/* An optional point is a scoring move in a cell that no other kind of live line crosses. Taking its
 * k points and spoiling it with the other letter leave the same position R, once with the mover to
 * play and once with the opponent. So its holder is sure of max(k + R, -R), and so of half of k.
 *
 * Under per-line this holds for k = 1, which changes no turns: the mover first uses up any spare
 * turns elsewhere, which can only add points. */
static bool is_optional_point(const CompactBoard *board, const GeneralState *state, int move) {
    Lines others =
        (board->wanting[move] & ~state->offered) | board->wanting[move_other_letter(move)];
    return !set_any(others & state->live) &&
           (!board->per_line || points_of(board, state, move) == 1);
}

/* The bound comes from keeping the first optional point for last. Without one, the taker may lose
 * every line that is left.
 *
 * A started line wants two moves, and either offers the other. So moves of the chain that are
 * joined to its opening by such lines open it too: the taker goes back along those lines, and then
 * on as before, to the same position with the same points. The optional point must remain to be
 * taken. */
Chain sos_general_chain(const CompactBoard *board, const GeneralState *state, int opening,
                        Lines links) {
    GeneralState rest = *state;
    Moves openings = moves_only(opening);
    Lines joined = board->wanting[opening] & links;
    int taken = 0;
    int optional = 0;
    while (set_any(rest.offered)) {
        Moves gap = board->lines[lines_first(rest.offered)] & moves_in(rest.empty);
        int move = move_at(bits_first(moves_cells(gap)), gap[MIDDLE] != 0);
        if (!optional && is_optional_point(board, &rest, move)) {
            optional = points_of(board, &rest, move);
        } else if (set_any(board->wanting[move] & joined)) {
            openings |= gap;
            joined |= board->wanting[move] & links;
        }
        taken += general_write(board, &rest, move);
    }
    int lower = taken - (optional ? optional / 2 : set_count(rest.live));
    return (Chain){rest, taken, lower, openings};
}

/* Two lines that want different letters in one cell cannot both be made. So each such pair, as long
 * as no line is in two of them, lowers the count by one. */
int sos_general_most_points(const CompactBoard *board, Lines live, Cells empty) {
    int most = set_count(live);
    for (; empty; empty &= empty - 1) {
        const Lines *wanting = &board->wanting[move_at(bits_first(empty), END)];
        Lines ends = wanting[END] & live;
        Lines middles = wanting[MIDDLE] & live;
        live ^= ends | middles;
        for (; set_any(ends) && set_any(middles); most--) {
            ends = lines_without_first(ends);
            middles = lines_without_first(middles);
        }
        live |= ends | middles;
    }
    return most;
}

/* Under `once`, a turn is some scoring moves and then one that does not score. If it avoids the
 * sleeping moves, a sleeping move whose cell it cannot score in stays on offer until that last
 * move. By worth_declining below, the last move is then no better than the sleeping one, unless it
 * spoils that move or shares a line with it. Returns false where no move does so for all of them.
 */
static bool can_end_turn(const CompactBoard *board, const GeneralState *state, Moves asleep,
                         Lines blocked) {
    Moves stuck = asleep & ~moves_other_letters(compact_wanted(board, state->live & ~blocked));
    Moves last = moves_in(state->empty) & ~compact_wanted(board, state->offered);
    while (set_any(stuck)) {
        int move = moves_take(&stuck);
        last &= compact_wanted(board, board->wanting[move] & state->live) |
                moves_only(move_other_letter(move));
        if (!set_any(last)) return false;
    }
    return true;
}

/* If a turn avoids the sleeping moves, the lines that they would complete are spoiled, or are left
 * for the opponent to take. Either way the mover never gets them. */
bool sos_general_lines_awake(const CompactBoard *board, const GeneralState *state, Moves asleep,
                             Lines *awake) {
    Lines blocked = {0, 0};
    for (Moves rest = asleep; set_any(rest);)
        blocked |= board->wanting[moves_take(&rest)];
    *awake = state->live & ~(blocked & state->offered);
    return board->per_line || can_end_turn(board, state, asleep, blocked);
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
