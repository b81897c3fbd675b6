/* What the provers of the two games share. Each searches depth first with an explicit stack, so
 * that it can stop after any node and go on later. */
#ifndef SOS_SEARCH_TREE_H
#define SOS_SEARCH_TREE_H

#include "search/core/table.h"
#include "search/exact/general/general_order.h"
#include "search/exact/general/general_state.h"
#include "search/exact/simple/simple_order.h"

typedef struct {
    union {
        GeneralState general;
        SimpleState simple;
    };
    /* General game: a node with openings is a shortcut. It stands for those moves, each followed by
     * taking the whole chain that it leaves on offer. */
    Moves openings;
    Key key;
    Bounds known;           /* from the table, when the node was made */
    int move, points, rank; /* of the move that led here */
    bool again;             /* the same player moves here as in the parent */
} Node;

typedef struct {
    CompactBoard board;
    Table table;
    Node root;
    Node *children; /* of every node on the stack */
    void *frames;   /* the stack, of each prover's own type */
    int depth;
    int goal;   /* of the root */
    int answer; /* of the node that was left last */
    uint64_t nodes;
    GeneralHistory general_history;
    SimpleHistory simple_history;
} Tree;

/* The memory that a prover needs for a compact board. */
typedef struct {
    size_t frame_bytes, children;
    int key_bits;
} TreeSize;

/* Starts a key with the live lines and the empty cells, which together imply how many letters each
 * line holds. Reflects `allowed` along with them, and returns the key's length so far. */
static inline int node_begin_key(Node *node, const CompactBoard *board, Lines live, Cells empty,
                                 Moves *allowed) {
    if (compact_worth_reflecting(board, empty)) sos_compact_reflect(board, &live, &empty, allowed);
    int length = 0;
    key_append(&node->key, &length, live[0], min(board->line_count, 64));
    key_append(&node->key, &length, live[1], max(board->line_count - 64, 0));
    key_append(&node->key, &length, empty, board->cell_count);
    return length;
}

/* WebAssembly has no prefetch. Reading from all the buckets in a row, with nothing waiting on any
 * read, also has the processor fetch them side by side. */
static inline void fetch_entries(const Table *table, const Node *nodes, int count) {
    for (int i = 0; i < count; i++) {
        const volatile uint64_t *bucket = table_bucket(table, &nodes[i].key);
        (void)bucket[table->words];
    }
}

/* Swaps the child of the highest rank to the end of those waiting, and takes it from there. Its own
 * children can then use the room after it. */
static inline Node *take_best_child(Node *children, int *waiting) {
    Node *last = &children[--*waiting];
    Node *best = last;
    for (Node *child = children; child < last; child++)
        if (child->rank > best->rank) best = child;
    if (best != last) {
        Node chosen = *best;
        *best = *last;
        *last = chosen;
    }
    return last;
}

#endif
