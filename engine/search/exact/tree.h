/* A node of a prover's tree, as its parent holds it. */
#ifndef SOS_SEARCH_TREE_H
#define SOS_SEARCH_TREE_H

#include "search/core/table.h"
#include "search/exact/general/general_state.h"
#include "search/exact/simple/simple_state.h"

typedef struct {
    union {
        Position position; /* in the general game */
        Standoff standoff; /* in the simple game */
    };
    Key key;
    int move, points, rank;
    bool again; /* the same player moves here as in the parent */
} Child;

/* Starts a key with the live lines and the empty cells, which together imply how many letters each
 * line holds. Reflects `open` along with them, and returns the key's length so far. */
static inline int child_begin_key(Child *child, const Layout *layout, unsigned reductions,
                                  Lines live, Cells empty, Moves *open) {
    if (layout_worth_reflecting(layout, empty) && reductions & REDUCE_SYMMETRY)
        sos_layout_reflect(layout, &live, &empty, open);
    int length = 0;
    key_append(&child->key, &length, live[0], min(layout->line_count, 64));
    key_append(&child->key, &length, live[1], max(layout->line_count - 64, 0));
    key_append(&child->key, &length, empty, layout->cell_count);
    return length;
}

/* Swaps the child of the highest rank to the end of those waiting, and takes it from there. Its own
 * children can then use the room after it. */
static inline Child *child_take_best(Child *children, int *waiting) {
    Child *last = &children[--*waiting];
    Child *best = last;
    for (Child *child = children; child < last; child++)
        if (child->rank > best->rank) best = child;
    if (best != last) {
        Child chosen = *best;
        *best = *last;
        *last = chosen;
    }
    return last;
}

#endif
