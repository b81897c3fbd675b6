#include "search/exact/simple/simple_state.h"

/* A move x on a started line x-y becomes quiet only when the rival of y is played. So a set of
 * moves is banned for good if each has such a line whose rival is in the set too: none of them can
 * be the first to be played. The trap S..S is the smallest case. This finds the largest such set.
 */
static Moves find_bans(const Layout *layout, const Standoff *standoff) {
    Moves cells = moves_in(standoff->empty);
    Moves certain = cells & ~standoff->open;
    Moves banned = certain | (layout_wanted(layout, standoff->started) & cells);
    Lines lines = standoff->started;
    for (;;) {
        Moves lasting = moves_rivals(banned);
        Moves upheld = certain;
        for (int half = 0; half < 2; half++) {
            for (uint64_t rest = lines[half]; rest; rest &= rest - 1) {
                Moves pair = layout_line(layout, 64 * half + bits_first(rest)) & cells;
                Moves spoilable = pair & ~lasting;
                /* Each move of the pair is upheld by the other one. Branches here guess badly. */
                upheld |= spoilable & moves_in(-(Cells)set_any(pair & lasting));
                upheld |= pair & moves_in(-(Cells)!set_any(spoilable));
            }
        }
        if (!set_any(upheld ^ banned) || !set_any(upheld ^ certain)) return upheld;
        banned = upheld;
    }
}

/* A line matters only while it can stop an open move from being quiet. That takes one open move on
 * a started line, and two on a line that is still empty. */
static void drop_harmless_lines(const Layout *layout, Standoff *standoff) {
    Lines once = {0, 0};
    Lines twice = {0, 0};
    for (int letter = END; letter <= MIDDLE; letter++) {
        for (Cells rest = standoff->open[letter]; rest; rest &= rest - 1) {
            Lines lines = layout->wanting[move_at(bits_first(rest), letter)];
            twice |= once & lines;
            once |= lines;
        }
    }
    standoff->started &= once;
    standoff->live &= standoff->started | twice;
}

/* Where each cell has an open letter that no line wants, every cell will be played, in any order.
 * A region made of such cells is as good as that many passes. */
static void drop_tame_regions(const Layout *layout, Standoff *standoff) {
    Cells playable = moves_cells(standoff->open);
    Cells tame = moves_cells(standoff->open & ~layout_wanted(layout, standoff->live));
    standoff->live = layout_spread(layout, standoff->live, playable ^ tame, playable);
    standoff->started &= standoff->live;
}

void sos_standoff_reduce(const Layout *layout, Standoff *standoff, Lines fresh,
                         unsigned reductions) {
    if (reductions & REDUCE_BANS) {
        if (set_any(fresh)) standoff->open &= ~find_bans(layout, standoff);
        if (set_any(standoff->open ^ moves_in(standoff->empty))) {
            /* Follow the lines that uphold a ban until a move repeats. Round that ring each cell
             * has both letters banned, so the board can never fill. */
            standoff->full_wins = false;
            drop_harmless_lines(layout, standoff);
        }
    }
    if (reductions & REDUCE_TAME) drop_tame_regions(layout, standoff);
    if (reductions & REDUCE_PASSES) {
        /* An open move on no line is a heap of one, and two of those cancel. */
        Cells alive = moves_cells(layout_wanted(layout, standoff->live)) & standoff->empty;
        standoff->heap ^= bits_count(moves_cells(standoff->open) & ~alive) & 1;
        standoff->empty = alive;
        standoff->open &= moves_in(alive);
    }
}

static Standoff restrict_to(const Layout *layout, const Standoff *standoff, Lines lines,
                            Cells playable) {
    return (Standoff){
        .live = lines,
        .started = standoff->started & lines,
        .open = standoff->open & moves_in(playable),
        .empty = (moves_cells(layout_wanted(layout, lines)) & standoff->empty) | playable,
    };
}

/* Moves on different lines never affect each other, and a cell with no open move joins nothing. So
 * the regions are separate impartial games, and by Sprague and Grundy each equals a heap of Nim. */
bool sos_standoff_split(const Layout *layout, Standoff *standoff, Standoff *region) {
    Cells playable = moves_cells(standoff->open);
    Cells first = playable & -playable;
    Lines lines = layout_spread(layout, standoff->live, first, playable);
    Cells reached = (moves_cells(layout_wanted(layout, lines)) & playable) | first;
    if (reached == playable) return false;
    if (2 * bits_count(reached) > bits_count(playable)) {
        reached ^= playable;
        lines ^= standoff->live;
    }
    int heap = standoff->heap;
    *region = restrict_to(layout, standoff, lines, reached);
    *standoff = restrict_to(layout, standoff, standoff->live ^ lines, playable ^ reached);
    standoff->heap = heap;
    return true;
}
