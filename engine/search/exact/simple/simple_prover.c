/* Each node asks whether its mover wins the game of quiet moves that simple_state.h describes.
 * `tree->answer` is that, as a boolean. */
#include "search/exact/simple/simple_prover.h"

enum { HEAPS_RECORDED = 32 };

typedef struct {
    const Node *node;
    Node *children;
    int waiting; /* children not yet searched, at the front of `children` */
    Aim aim;
    bool split, wins;
    uint64_t nodes_before;
} Frame;

typedef enum { UNKNOWN, WINS, LOSES } Verdict;

static void make_key(const Tree *tree, Node *node) {
    const CompactBoard *board = &tree->board;
    Moves allowed = node->simple.allowed;
    int length = node_begin_key(node, board, node->simple.live, node->simple.empty, &allowed);
    key_append(&node->key, &length, allowed[END], board->cell_count);
    key_append(&node->key, &length, allowed[MIDDLE], board->cell_count);
    node->key.tag = node->simple.full_board_wins;
    key_seal(&node->key, &tree->table);
}

/* The payload has a bit for each heap with which the position is known to win, and above those
 * one more than the heap with which it loses. There is exactly one such heap: its nimber. */
static Verdict probe(const Tree *tree, const Node *node) {
    const SimpleState *state = &node->simple;
    if (!set_any(state->allowed)) return (state->heap > 0) != state->full_board_wins ? WINS : LOSES;
    uint64_t payload;
    if (!table_find(&tree->table, &node->key, &payload)) return UNKNOWN;
    int losing = (int)(payload >> HEAPS_RECORDED) - 1;
    if (losing == state->heap) return LOSES;
    if (losing >= 0) return WINS;
    return state->heap < HEAPS_RECORDED && payload >> state->heap & 1 ? WINS : UNKNOWN;
}

static void store(Tree *tree, const Frame *frame) {
    uint64_t payload = 0;
    int heap = frame->node->simple.heap;
    table_find(&tree->table, &frame->node->key, &payload);
    if (!frame->wins)
        payload = (uint64_t)(heap + 1) << HEAPS_RECORDED;
    else if (heap < HEAPS_RECORDED)
        payload |= bit(heap);
    sos_table_store(&tree->table, &frame->node->key, payload, tree->nodes - frame->nodes_before);
}

static int rank(const Tree *tree, const Frame *frame, const Node *child) {
    const SimpleState *next = &child->simple;
    return ordering_rank(&tree->board, frame->aim,
                         &(Successor){next->live, next->started, next->allowed, next->heap, 0,
                                      set_any(next->allowed ^ moves_in(next->empty)),
                                      tree->history[frame->aim][child->move]});
}

static void add_child(Tree *tree, Frame *frame, int move, int heap) {
    const CompactBoard *board = &tree->board;
    Node *child = &frame->children[frame->waiting++];
    child->simple = frame->node->simple;
    child->simple.heap = heap;
    if (move == PASS) {
        child->key = frame->node->key;
    } else {
        simple_write(board, &child->simple, move);
        sos_simple_reduce(board, &child->simple, child->simple.started & board->wanting[move]);
        make_key(tree, child);
        table_prefetch(&tree->table, &child->key);
    }
    child->move = move;
}

static void add_children(Tree *tree, Frame *frame) {
    /* 1. A move is quiet, or makes the heap smaller. */
    const SimpleState *state = &frame->node->simple;
    for (int heap = 0; heap < state->heap; heap++)
        add_child(tree, frame, PASS, heap);
    Moves quiet = state->allowed & ~compact_wanted(&tree->board, state->started);
    for (int letter = END; letter <= MIDDLE; letter++)
        for (Cells rest = quiet[letter]; rest; rest &= rest - 1)
            add_child(tree, frame, move_at(bits_first(rest), letter), state->heap);
    /* 2. Settle the children that the table answers, and rank the rest. */
    for (int i = frame->waiting - 1; i >= 0 && !frame->wins; i--) {
        Verdict verdict = probe(tree, &frame->children[i]);
        if (verdict == UNKNOWN) continue;
        frame->wins = verdict == LOSES;
        frame->children[i] = frame->children[--frame->waiting];
    }
    if (frame->wins || frame->waiting < 2) return;
    for (int i = 0; i < frame->waiting; i++)
        frame->children[i].rank = rank(tree, frame, &frame->children[i]);
}

static Aim aim_for(const SimpleState *state) {
    if (!state->full_board_wins) return AIM_OUTLAST;
    return (bits_count(state->empty) + state->heap) & 1 ? AIM_TRAP : AIM_FILL;
}

/* Returns true with `tree->answer` if the table has it, or else pushes a frame. A position that
 * splits gets two children: one region in children[1], and the rest in children[0]. */
static bool enter(Tree *tree, const Node *node, Node *room) {
    Verdict verdict = probe(tree, node);
    tree->answer = verdict == WINS;
    if (verdict != UNKNOWN) return true;
    Frame *frame = (Frame *)tree->frames + tree->depth++;
    *frame = (Frame){.node = node,
                     .children = room,
                     .aim = aim_for(&node->simple),
                     .nodes_before = tree->nodes++};
    room[0].simple = node->simple;
    frame->split = tree->board.reductions & REDUCE_REGIONS && !node->simple.full_board_wins &&
                   sos_simple_split(&tree->board, &room[0].simple, &room[1].simple);
    if (frame->split) {
        make_key(tree, room);
        make_key(tree, room + 1);
        frame->waiting = 2;
    } else {
        add_children(tree, frame);
    }
    return false;
}

/* A split is solved in three steps:
 *   1. The region is searched beside larger and larger heaps, until it loses.
 *   2. That heap is its nimber, and is added to the heap of the rest.
 *   3. The rest is searched, and its result is that of the whole. */
static void back_up(Tree *tree, Frame *frame) {
    if (!frame->split) {
        frame->wins = !tree->answer;
        history_update(&tree->history[frame->aim][frame->children[frame->waiting].move],
                       frame->wins);
    } else if (frame->waiting == 1) {
        frame->wins = tree->answer;
        frame->waiting = 0;
    } else if (tree->answer) {
        frame->children[1].simple.heap++;
    } else {
        frame->children[0].simple.heap ^= frame->children[1].simple.heap;
        frame->waiting = 1;
    }
}

void sos_simple_run(Tree *tree, uint64_t limit) {
    while (tree->depth && tree->nodes < limit) {
        Frame *frame = (Frame *)tree->frames + tree->depth - 1;
        if (!frame->wins && frame->waiting) {
            Node *child = frame->split ? &frame->children[frame->waiting - 1]
                                       : take_best_child(frame->children, &frame->waiting);
            if (enter(tree, child, child + 1)) back_up(tree, frame);
        } else {
            store(tree, frame);
            tree->answer = frame->wins;
            if (--tree->depth) back_up(tree, frame - 1);
        }
    }
}

void sos_simple_ask(Tree *tree, const Position *position) {
    const CompactBoard *board = &tree->board;
    SimpleState *state = &tree->root.simple;
    *state = (SimpleState){
        .live = board->holding[0] | board->holding[1],
        .started = board->holding[1],
        .allowed = board->allowed,
        .empty = compact_cells(board),
        /* A full board is a draw, which reaches goal 0 and not goal 1. It comes at the mover's
         * turn if the empty cells are even, and at the opponent's if they are odd. */
        .full_board_wins = (position->empties & 1) == tree->goal && !board->banned_cells,
    };
    for (Moves played = sos_compact_played(board, position); set_any(played);)
        simple_write(board, state, moves_take(&played));
    state->heap = (position->empties - board->banned_cells - bits_count(state->empty)) & 1;
    sos_simple_reduce(board, state, state->started);
    make_key(tree, &tree->root);
    enter(tree, &tree->root, tree->children);
}

/* No nimber exceeds its region's cells, so the playable cells and the heap never sum to more than
 * `most`. Each move lowers that sum and has at most twice as many siblings; each split takes away
 * cells and has two children. */
TreeSize sos_simple_size(const CompactBoard *board) {
    size_t most = (size_t)board->cell_count + 1;
    return (TreeSize){2 * most * sizeof(Frame), most * (most + 3),
                      board->line_count + 3 * board->cell_count};
}
