/* Which move the simple game's prover tries first. Order changes the work and never a value.
 *
 * Most positions that are won can be won in several ways, so the aim is a short proof. A move is
 * good if it leaves little, and if it has been good elsewhere: a player who keeps to the same
 * replies reaches the same positions, which the table then answers. */
#ifndef SOS_SEARCH_SIMPLE_ORDER_H
#define SOS_SEARCH_SIMPLE_ORDER_H

#include "search/exact/simple/simple_state.h"

enum { SIMPLE_MOST_DEPTH = 2 * (COMPACT_CELLS + 1) }; /* see sos_simple_size */

typedef struct {
    /* How often each move has lately won, from 0 to 255. */
    uint8_t anywhere[2][PASS + 1]; /* by whether a trap stands */
    uint8_t after[PASS + 1][PASS + 1];
    /* The last move that won, by the move before it and by its depth in the tree. */
    uint8_t won_after[PASS + 1], won_at[SIMPLE_MOST_DEPTH + 1];
} SimpleHistory;

static inline void simple_history_won(SimpleHistory *history, int previous, int depth, int move) {
    if (move != PASS) history->won_after[previous] = history->won_at[depth] = (uint8_t)move;
}

static inline Moves simple_history_latest(const SimpleHistory *history, int previous, int depth) {
    return moves_only(history->won_after[previous]) | moves_only(history->won_at[depth]);
}

static inline void simple_history_add(SimpleHistory *history, const SimpleState *state,
                                      int previous, int move, bool won) {
    uint8_t *anywhere = &history->anywhere[state->full_board_wins][move];
    uint8_t *after = &history->after[previous][move];
    int target = won ? 255 : 0;
    *anywhere = (uint8_t)(*anywhere + (target - *anywhere) / 16);
    *after = (uint8_t)(*after + (target - *after) / 4);
}

static inline int simple_history_rank(const SimpleHistory *history, const SimpleState *state,
                                      int previous, int move) {
    return 6 * history->anywhere[state->full_board_wins][move] + 4 * history->after[previous][move];
}

/* The rank of a move from `state` to `next`. The weights were found by trial, and the work changes
 * little with them. */
static inline int simple_rank(const CompactBoard *board, const SimpleState *state,
                              const SimpleState *next) {
    int risky = bits_count(next->risky);
    int rank = -300 * bits_count(moves_cells(next->allowed)) - 80 * risky -
               150 * set_count(next->live & ~next->started) -
               120 * set_count(next->allowed & ~compact_wanted(board, next->started));
    if (!simple_is_favoured(next)) rank += 1000 - 50 * risky;
    /* Regions are solved apart only once a trap stands, which is also what one player needs. */
    if (!next->full_board_wins)
        return rank + 300 * bits_count(sos_simple_small_region(board, next));
    return simple_is_favoured(state) ? rank : rank - 2000;
}

#endif
