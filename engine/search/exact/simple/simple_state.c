#include "search/exact/simple/simple_state.h"

/* The lines that want at least one of some moves, and those that want at least two. */
typedef struct {
    Lines once, twice;
} Demand;

static void add_demand(const CompactBoard *board, Demand *demand, Moves moves) {
    for (int letter = END; letter <= MIDDLE; letter++) {
        for (Cells rest = moves[letter]; rest; rest &= rest - 1) {
            Lines lines = board->wanting[move_at(bits_first(rest), letter)];
            demand->twice |= demand->once & lines;
            demand->once |= lines;
        }
    }
}

/* Say that a started line wants the moves x and y. Then x offers until y is spoiled, by the other
 * letter in its cell. So a set of moves is banned for good if each has such a line whose spoiling
 * move is in the set too: none of them can be the first to be played. The trap S..S is the smallest
 * case. This finds the largest such set, by dropping the moves that no line upholds. */
static Moves find_bans(const CompactBoard *board, const SimpleState *state) {
    Moves cells = moves_in(state->empty);
    Moves certain = cells & ~state->allowed;
    Moves offers = compact_wanted(board, state->started) & cells;
    Moves banned = certain | offers;
    /* Only a line through a trap can uphold a ban. */
    Cells traps = banned[END] & banned[MIDDLE] & moves_cells(offers);
    if (!traps) return certain;
    Lines started = state->started & compact_crossing(board, traps);
    offers = compact_wanted(board, started) & cells;
    banned = certain | offers;
    Moves spoilable = {0, 0};
    Demand demand = {{0, 0}, {0, 0}};
    for (;;) {
        Moves freed = offers & ~moves_other_letters(banned) & ~spoilable;
        if (!set_any(freed) || !set_any(banned ^ certain)) return banned;
        spoilable |= freed;
        add_demand(board, &demand, freed);
        /* A line with no spoilable move upholds both of its moves, and one with one upholds that.
         */
        banned = certain | (compact_wanted(board, started & ~demand.once) & cells) |
                 (compact_wanted(board, started & ~demand.twice) & spoilable);
    }
}

/* A line matters only while it can stop an allowed move from being quiet, and one that wants two
 * banned moves never can. */
static void drop_harmless_lines(const CompactBoard *board, SimpleState *state) {
    Demand banned = {{0, 0}, {0, 0}};
    add_demand(board, &banned, moves_in(state->empty) & ~state->allowed);
    state->live &= ~banned.twice;
    state->started &= state->live;
}

/* When the quiet moves run out, each cell that is left is a trap: each of its letters is banned, or
 * offers a line, which passes through a second cell that is left. This finds the largest set of
 * cells of which that could be true, by dropping those that the rest do not uphold. A cell outside
 * it is sure to be played, so the search may begin from the set of any earlier position. */
static Cells find_risky(const CompactBoard *board, const SimpleState *state) {
    Cells playable = moves_cells(state->allowed);
    Cells risky = state->risky & playable;
    while (risky) {
        Lines lines = compact_crossing_twice(board, risky | (state->empty ^ playable));
        Moves blocked = compact_wanted(board, lines & state->live) | ~state->allowed;
        Cells upheld = risky & blocked[END] & blocked[MIDDLE];
        if (upheld == risky) break;
        risky = upheld;
    }
    return risky;
}

/* A region with no risky cell will be played in full, whatever the order and the letters. So it is
 * as good as that many passes. */
static void drop_trapless(const CompactBoard *board, SimpleState *state) {
    state->risky = find_risky(board, state);
    state->live = compact_spread(board, state->live, state->risky, moves_cells(state->allowed));
    state->started &= state->live;
}

void sos_simple_reduce(const CompactBoard *board, SimpleState *state, Lines fresh) {
    if (board->reductions & REDUCE_BANS) {
        Moves new_bans = set_any(fresh) ? state->allowed & find_bans(board, state) : moves_in(0);
        state->allowed ^= new_bans;
        if (set_any(new_bans)) {
            /* Follow the lines that uphold a ban until a move repeats. Round that ring each cell
             * has both letters banned, so the board can never fill. */
            state->full_board_wins = false;
            drop_harmless_lines(board, state);
        }
    }
    if (board->reductions & REDUCE_TRAPLESS) drop_trapless(board, state);
    if (board->reductions & REDUCE_PASSES) {
        /* An allowed move on no line is a heap of one, and two of those cancel. */
        Cells alive = moves_cells(compact_wanted(board, state->live)) & state->empty;
        state->heap ^= bits_count(moves_cells(state->allowed) & ~alive) & 1;
        state->empty = alive;
        state->allowed &= moves_in(alive);
    }
}

Cells sos_simple_small_region(const CompactBoard *board, const SimpleState *state) {
    Cells playable = moves_cells(state->allowed);
    Cells first = playable & -playable;
    Lines lines = compact_spread(board, state->live, first, playable);
    Cells reached = (moves_cells(compact_wanted(board, lines)) & playable) | first;
    return 2 * bits_count(reached) > bits_count(playable) ? playable ^ reached : reached;
}

static SimpleState restrict_to(const CompactBoard *board, const SimpleState *state,
                               Cells playable) {
    Lines lines = compact_crossing(board, playable) & state->live;
    return (SimpleState){
        .live = lines,
        .started = state->started & lines,
        .allowed = state->allowed & moves_in(playable),
        .empty = (moves_cells(compact_wanted(board, lines)) & state->empty) | playable,
        .risky = state->risky & playable,
    };
}

/* Moves on different lines never affect each other, and a cell with no allowed move joins nothing.
 * So the regions are separate impartial games, and by Sprague and Grundy each equals a heap of Nim.
 */
bool sos_simple_split(const CompactBoard *board, SimpleState *state, SimpleState *region) {
    Cells cells = sos_simple_small_region(board, state);
    if (!cells) return false;
    int heap = state->heap;
    *region = restrict_to(board, state, cells);
    *state = restrict_to(board, state, moves_cells(state->allowed) ^ cells);
    state->heap = heap;
    return true;
}
