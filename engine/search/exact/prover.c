#include "search/exact/prover.h"

#include <stdlib.h>

#include "search/exact/general/general_prover.h"
#include "search/exact/simple/bans.h"
#include "search/exact/simple/simple_prover.h"

/* The changes to the rules under which its proofs hold. */
enum {
    KNOWN_RULES = SOS_RULE_BIT(SOS_RULE_MODE) | SOS_RULE_BIT(SOS_RULE_BONUS) |
                  SOS_RULE_BIT(SOS_RULE_WORD) | SOS_RULE_BIT(SOS_RULE_DIAGONALS),
};

struct Prover {
    Tree tree;
    Position origin; /* of the compact board */
    /* The answer is `points`, plus `sign` times that of the tree. A sign of 0 needs no search. */
    int points, sign;
};

bool sos_prover_accepts(const Position *position, unsigned reductions) {
    return position_changes_only(position, KNOWN_RULES) && sos_compact_fits(position, reductions);
}

Prover *sos_prover_new(const Position *position, unsigned reductions, size_t table_bytes) {
    Prover *prover = calloc(1, sizeof *prover);
    if (!prover) return NULL;
    Tree *tree = &prover->tree;
    prover->origin = *position;
    sos_compact_build(&tree->board, position, reductions);
    TreeSize size =
        position->simple ? sos_simple_size(&tree->board) : sos_general_size(&tree->board, position);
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

/* The compact board holds for any position with the same rules and more letters, unless one of them
 * is a banned move: the lines that it would offer may have been left out. */
bool sos_prover_leads_to(const Position *origin, const Position *position) {
    /* A position names its letters by their place in a line, so the word makes no difference. */
    if ((position->changed_rules ^ origin->changed_rules) & ~SOS_RULE_BIT(SOS_RULE_WORD))
        return false;
    Bans bans = {0};
    if (origin->simple && !origin->counts[CELL_SCORING]) sos_bans_find(&bans, origin);
    for (int cell = 0; cell < GRID_CELLS; cell++) {
        int letter = position->letters[cell];
        if (letter == origin->letters[cell]) continue;
        if (origin->letters[cell] != EMPTY || letter == WALL || bans.moves[move_at(cell, letter)])
            return false;
    }
    return true;
}

bool sos_prover_covers(const Prover *prover, const Position *position, unsigned reductions) {
    return reductions == prover->tree.board.reductions &&
           sos_prover_leads_to(&prover->origin, position);
}

bool sos_prover_is_new(const Prover *prover) {
    return !prover->tree.nodes;
}

int sos_prover_rank(Prover *prover, Position *position, int move, int goal) {
    return position->simple ? sos_simple_rank(&prover->tree, position, move, goal)
                            : sos_general_rank(&prover->tree, position, move, goal);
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
    if (prover->origin.simple)
        ask_simple(prover, position);
    else
        sos_general_ask(&prover->tree, position);
    while (count)
        sos_position_undo(position, played[--count]);
}

bool sos_prover_run(Prover *prover, uint64_t *nodes, uint64_t limit, int *answer) {
    Tree *tree = &prover->tree;
    tree->nodes = *nodes + 1; /* so that a long run of easy questions still adds up to a step */
    if (prover->origin.simple)
        sos_simple_run(tree, limit);
    else
        sos_general_run(tree, limit);
    *nodes = tree->nodes;
    int value = prover->origin.simple ? tree->goal - !tree->answer : tree->answer;
    *answer = prover->points + prover->sign * value;
    return !tree->depth;
}
