/* A position of the general game on a layout, and what can be proved of it without a search. */
#ifndef SOS_SEARCH_GENERAL_STATE_H
#define SOS_SEARCH_GENERAL_STATE_H

#include "search/exact/compact.h"
#include "search/exact/reductions.h"

typedef struct {
    Lines live;
    Lines started; /* the live lines that hold a letter or two */
    Lines ripe;    /* those that hold two */
    Cells empty;
    int passes; /* empty cells that are left out of `empty` */
    int turns;
} Position;

typedef struct {
    const Layout *layout;
    bool per_line;
    unsigned reductions;
} Terms;

/* The points that the mover is sure to gain, or lose at most, by taking what is on offer. */
int sos_position_chain_bound(const Terms *terms, const Position *position, int goal);

/* Where points are on offer, the moves among which a best one lies. */
Moves sos_position_replies(const Terms *terms, const Position *position, bool *may_pass);

static inline Moves position_wanted(const Terms *terms, const Position *position, Lines lines) {
    return layout_wanted(terms->layout, lines) & moves_in(position->empty);
}

/* Writes a letter, and returns its points. Leaves 0 turns where the mover's turn ends. */
static inline int position_write(const Terms *terms, Position *position, int move) {
    Lines advanced = terms->layout->wanting[move] & position->live;
    Lines completed = advanced & position->ripe;
    position->live &= ~(terms->layout->wanting[move_rival(move)] | completed);
    position->ripe = (position->ripe | (position->started & advanced)) & position->live;
    position->started = (position->started | advanced) & position->live;
    position->empty ^= bit(move_cell(move));
    int points = set_any(completed) ? set_count(completed) : 0;
    position->turns += (terms->per_line ? points : points > 0) - 1;
    return points;
}

/* A region is tame if no point is on offer in it and each of its cells is wanted for one letter
 * only. It is worth no more than its cells as passes. The other letter is always a quiet move. And
 * an offer achieves nothing: the opponent takes the whole chain if its length is even, and else
 * spoils its last point, either of which leaves the parity as a pass would have.
 *
 * Under per-line a spare turn could cash such a region, so there it stays. */
static inline void position_drop_tame(const Terms *terms, Position *position, Moves *wanted) {
    Cells wild = (*wanted)[END] & (*wanted)[MIDDLE];
    if (set_any(position->ripe))
        wild |= moves_cells(position_wanted(terms, position, position->ripe));
    Lines kept = layout_spread(terms->layout, position->live, wild, position->empty);
    if (!set_any(kept ^ position->live)) return;
    position->live = kept;
    position->started &= kept;
    *wanted = position_wanted(terms, position, kept);
}

/* Two passes cancel, because whoever they would harm answers the first with the second. Under
 * per-line a pass may also shed a spare turn, and then cannot be answered, so they cancel only
 * above the number returned here.
 *
 * Let V(p) be the value with p passes, and M(p) that of the best move other than a turn's last
 * pass. Each such move lowers the number at least as much as it lowers p, so by induction
 * M(p + 2) = M(p). Then V(p + 2) = max(M(p), min(-M(p + 1), V(p))), and that is V(p), because
 * V(p - 1) >= M(p - 1) = M(p + 1). */
static inline int passes_needed(bool per_line, int cells, int lines, int turns) {
    return per_line ? cells + lines + turns : 0;
}

/* A cell on no live line can only use up a turn, so it is counted as a pass and forgotten. */
static inline void position_reduce(const Terms *terms, Position *position) {
    Moves wanted = position_wanted(terms, position, position->live);
    if (terms->reductions & REDUCE_TAME && !terms->per_line)
        position_drop_tame(terms, position, &wanted);
    if (!(terms->reductions & REDUCE_PASSES)) return;
    Cells alive = moves_cells(wanted);
    position->passes += bits_count(position->empty ^ alive);
    position->empty = alive;
    int needed = passes_needed(terms->per_line, bits_count(alive), set_count(position->live),
                               position->turns);
    if (position->passes > needed) position->passes = needed + ((position->passes - needed) & 1);
}

/* Plays a move or PASS, and returns its points. Dead cells are left for position_reduce. */
static inline int position_play(const Terms *terms, Position *position, int move, bool *again) {
    int points = 0;
    if (move == PASS) {
        position->passes--;
        position->turns--;
    } else {
        points = position_write(terms, position, move);
    }
    *again = position->turns > 0;
    position->turns += !*again;
    return points;
}

#endif
