/* A position of the simple game with no line on offer. Whoever offers one loses, so only quiet
 * moves count, both players have the same ones, and the first to run out of them loses.
 *
 * The one exception is a full board, which is a draw. But the prover only asks "at least a draw?"
 * or "a win?", so it counts a draw as a win for one side, and the game again has just two results.
 */
#ifndef SOS_SEARCH_SIMPLE_STATE_H
#define SOS_SEARCH_SIMPLE_STATE_H

#include "search/exact/compact.h"

typedef struct {
    Lines live;
    Lines started; /* the live lines that hold a letter */
    Moves allowed; /* the moves that are quiet, or may become so */
    Cells empty;
    Cells risky;          /* the playable cells that may yet end as traps */
    int heap;             /* the passes, and all regions already valued, as one heap of Nim */
    bool full_board_wins; /* a full board is a win for the player whose turn it would be */
} SimpleState;

/* Does the mover win if no new trap comes about, so that every playable cell is played? */
static inline bool simple_is_favoured(const SimpleState *state) {
    return (bits_count(moves_cells(state->allowed)) % 2 != state->heap) != state->full_board_wins;
}

/* The state with one more letter. It needs sos_simple_reduce. */
static inline SimpleState simple_after(const CompactBoard *board, SimpleState state, int move) {
    Cells cell = bit(move_cell(move));
    state.live &= ~board->wanting[move_other_letter(move)];
    state.started = (state.started | board->wanting[move]) & state.live;
    state.empty ^= cell;
    state.allowed &= ~moves_in(cell);
    return state;
}

/* Forgets what cannot matter. `fresh` has the lines started since the last call: without one there
 * can be no new ban. */
void sos_simple_reduce(const CompactBoard *board, SimpleState *state, Lines fresh);

/* The playable cells of one of the smaller regions, or none if there is only one region. */
Cells sos_simple_small_region(const CompactBoard *board, const SimpleState *state);

/* If the position falls into regions, moves one of the smaller ones from it to `region`. */
bool sos_simple_split(const CompactBoard *board, SimpleState *state, SimpleState *region);

#endif
