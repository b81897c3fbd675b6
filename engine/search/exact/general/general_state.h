/* A position of the general game on a compact board, and what can be proved of it without a search.
 */
#ifndef SOS_SEARCH_GENERAL_STATE_H
#define SOS_SEARCH_GENERAL_STATE_H

#include "search/exact/compact.h"

typedef struct {
    Lines live;
    Lines started; /* the live lines that hold a letter or two */
    Lines offered; /* those that hold two */
    Cells empty;
    int passes; /* empty cells that are left out of `empty` */
    int turns;
} GeneralState;

/* What comes of taking every point on offer, and each that this puts on offer in turn. */
typedef struct {
    GeneralState rest; /* the taker is still to move there */
    int points;
    int lower;      /* a bound on the taker's value before the chain */
    Moves openings; /* moves after any of which the very same chain can be taken */
} Chain;

/* Takes the chain that is on offer after the move `opening`. To find its other openings, `links`
 * has the lines that were started before that move, and is empty if a point was on offer then. */
Chain sos_general_chain(const CompactBoard *board, const GeneralState *state, int opening,
                        Lines links);

/* An upper bound on how many of the live lines can be made. It is never below half of them. */
int sos_general_most_points(const CompactBoard *board, Lines live, Cells empty);

/* For a turn that plays none of the scoring moves in `asleep`: sets the lines that the mover may
 * yet get, or returns false if every such turn is no better than one that does play such a move. */
bool sos_general_lines_awake(const CompactBoard *board, const GeneralState *state, Moves asleep,
                             Lines *awake);

/* Where points are on offer, the moves among which a best one lies. */
Moves sos_general_replies(const CompactBoard *board, const GeneralState *state, bool *may_pass);

static inline Moves general_wanted(const CompactBoard *board, const GeneralState *state,
                                   Lines lines) {
    return compact_wanted(board, lines) & moves_in(state->empty);
}

/* Writes a letter, and returns its points. Leaves 0 turns where the mover's turn ends. */
static inline int general_write(const CompactBoard *board, GeneralState *state, int move) {
    Lines advanced = board->wanting[move] & state->live;
    Lines completed = advanced & state->offered;
    state->live &= ~(board->wanting[move_other_letter(move)] | completed);
    state->offered = (state->offered | (state->started & advanced)) & state->live;
    state->started = (state->started | advanced) & state->live;
    state->empty ^= bit(move_cell(move));
    int points = set_any(completed) ? set_count(completed) : 0;
    state->turns = sos_turns_left(state->turns, points, board->per_line);
    return points;
}

/* A region is trapless if no point is on offer in it and each of its cells is wanted for one letter
 * only. It is worth no more than its cells as passes. The other letter is always a quiet move. And
 * an offer achieves nothing: the opponent takes the whole chain if its length is even, and else
 * spoils its last point, either of which leaves the parity as a pass would have.
 *
 * Under per-line a spare turn could cash such a region, so there it stays. For the sake of speed,
 * regions are looked at only while no point is on offer anywhere. */
static inline void general_drop_trapless(const CompactBoard *board, GeneralState *state,
                                         Moves *wanted) {
    Cells contested = (*wanted)[END] & (*wanted)[MIDDLE];
    Lines kept = compact_spread(board, state->live, contested, state->empty);
    if (!set_any(kept ^ state->live)) return;
    state->live = kept;
    state->started &= kept;
    *wanted = general_wanted(board, state, kept);
}

/* Two passes cancel, because whoever they would harm answers the first with the second. Under
 * per-line a pass may also shed a spare turn, and then cannot be answered, so they cancel only
 * above the number returned here.
 *
 * Let V(p) be the value with p passes, and M(p) that of the best move other than a turn's last
 * pass. Each such move lowers the number at least as much as it lowers p, so by induction
 * M(p + 2) = M(p). Then V(p + 2) = max(M(p), min(-M(p + 1), V(p))), and that is V(p), because
 * V(p - 1) >= M(p - 1) = M(p + 1). */
static inline int passes_needed(const CompactBoard *board, int cells, int lines, int turns) {
    return board->per_line ? cells + lines + turns : 0;
}

/* A cell on no live line can only use up a turn, so it is counted as a pass and forgotten. */
static inline void general_reduce(const CompactBoard *board, GeneralState *state) {
    Moves wanted = general_wanted(board, state, state->live);
    if (board->reductions & REDUCE_TRAPLESS && !board->per_line && !set_any(state->offered))
        general_drop_trapless(board, state, &wanted);
    if (!(board->reductions & REDUCE_PASSES)) return;
    Cells alive = moves_cells(wanted);
    state->passes += bits_count(state->empty ^ alive);
    state->empty = alive;
    int needed = passes_needed(board, bits_count(alive), set_count(state->live), state->turns);
    if (state->passes > needed) state->passes = needed + ((state->passes - needed) & 1);
}

/* Plays a move or PASS, and returns its points. Dead cells are left for general_reduce. */
static inline int general_play(const CompactBoard *board, GeneralState *state, int move,
                               bool *again) {
    int points = 0;
    if (move == PASS) {
        state->passes--;
        state->turns--;
    } else {
        points = general_write(board, state, move);
    }
    *again = state->turns > 0;
    state->turns += !*again;
    return points;
}

#endif
