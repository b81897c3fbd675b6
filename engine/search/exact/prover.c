#include "search/exact/prover.h"

#include <stdlib.h>

#include "search/exact/general/general_prover.h"
#include "search/exact/simple/simple_prover.h"

struct Prover {
    Tree tree;
    bool simple;
    /* The answer is `points`, plus `sign` times that of the tree. A sign of 0 needs no search. */
    int points, sign;
};

bool sos_prover_accepts(const Position *position, unsigned reductions) {
    /* A key has one byte for the turns in hand, and each line can add one. */
    return position->players == 2 && sos_compact_fits(position, reductions) &&
           position->turns + COMPACT_LINES <= UINT8_MAX;
}

Prover *sos_prover_new(const Position *position, unsigned reductions, size_t table_bytes) {
    Prover *prover = calloc(1, sizeof *prover);
    if (!prover) return NULL;
    Tree *tree = &prover->tree;
    prover->simple = position->simple;
    sos_compact_build(&tree->board, position, reductions);
    TreeSize size =
        prover->simple ? sos_simple_size(&tree->board) : sos_general_size(&tree->board, position);
    tree->frames = malloc(size.frame_bytes);
    tree->children = malloc(size.children * sizeof(Node));
    if (sos_table_init(&tree->table, size.key_bits, table_bytes) && tree->frames && tree->children)
        return prover;
    sos_prover_free(prover);
    return NULL;
}

void sos_prover_free(Prover *prover) {
    if (!prover) return;
    sos_table_free(&prover->tree.table);
    free(prover->tree.frames);
    free(prover->tree.children);
    free(prover);
}

/* A line made or on offer decides the simple game, and its value is always from -1 to 1. */
static void ask_simple(Prover *prover, const Position *position) {
    int goal = prover->tree.goal;
    if (prover->points)
        prover->points = prover->points > 0 ? 1 : -1;
    else if (position->counts[CELL_SCORING] || goal > 1)
        prover->points = prover->sign;
    else if (goal < 0)
        prover->points = -prover->sign;
    else
        sos_simple_ask(&prover->tree, position);
    if (prover->points) prover->sign = 0;
}

void sos_prover_ask(Prover *prover, Position *position, const int *moves, int count, int goal) {
    Undo played[PROVER_MAX_MOVES];
    int asker = position->mover;
    int lead = sos_position_lead(position, asker);
    for (int i = 0; i < count; i++)
        played[i] = sos_position_play(position, moves[i]);
    prover->points = sos_position_lead(position, asker) - lead;
    prover->sign = position->mover == asker ? 1 : -1;
    prover->tree.goal = prover->sign > 0 ? goal - prover->points : 1 - goal + prover->points;
    prover->tree.depth = 0;
    if (prover->simple)
        ask_simple(prover, position);
    else
        sos_general_ask(&prover->tree, position);
    while (count)
        sos_position_undo(position, played[--count]);
}

bool sos_prover_run(Prover *prover, uint64_t *nodes, uint64_t limit, int *answer) {
    Tree *tree = &prover->tree;
    tree->nodes = *nodes + 1; /* so that a long run of easy questions still adds up to a step */
    (prover->simple ? sos_simple_run : sos_general_run)(tree, limit);
    *nodes = tree->nodes;
    int value = prover->simple ? tree->goal - !tree->answer : tree->answer;
    *answer = prover->points + prover->sign * value;
    return !tree->depth;
}
