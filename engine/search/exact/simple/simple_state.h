/* A position of the simple game with no line on offer. Whoever offers one loses, so only quiet
 * moves count, both players have the same ones, and the first to run out of them loses.
 *
 * The one exception is a full board, which is a draw. The players to whom it can fall are known
 * from the start, so a question about the value just says who is to be credited with it. */
#ifndef SOS_SEARCH_SIMPLE_STATE_H
#define SOS_SEARCH_SIMPLE_STATE_H

#include "search/exact/compact.h"
#include "search/exact/reductions.h"

typedef struct {
    Lines live;
    Lines started; /* the live lines that hold a letter */
    Moves open;    /* the moves that are quiet, or may become so */
    Cells empty;
    int heap;       /* the passes, and all regions already valued, as one heap of Nim */
    bool full_wins; /* a full board is a win for the player whose turn it would be */
} Standoff;

static inline Moves standoff_quiet(const Layout *layout, const Standoff *standoff) {
    return standoff->open & ~layout_wanted(layout, standoff->started);
}

/* Writes a letter. The result needs sos_standoff_reduce. */
static inline void standoff_write(const Layout *layout, Standoff *standoff, int move) {
    Cells cell = bit(move_cell(move));
    standoff->live &= ~layout->wanting[move_rival(move)];
    standoff->started = (standoff->started | layout->wanting[move]) & standoff->live;
    standoff->empty ^= cell;
    standoff->open &= ~moves_in(cell);
}

/* Forgets what cannot matter. `fresh` has the lines started since the last call: without one there
 * can be no new ban. */
void sos_standoff_reduce(const Layout *layout, Standoff *standoff, Lines fresh,
                         unsigned reductions);

/* If the position falls into regions, moves one of the smaller ones from it to `region`. */
bool sos_standoff_split(const Layout *layout, Standoff *standoff, Standoff *region);

#endif
