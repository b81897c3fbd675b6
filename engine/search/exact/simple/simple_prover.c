/* Each node asks whether its mover wins the game of quiet moves that simple_state.h describes.
 * `tree->answer` is that, as a boolean. */
#include "search/exact/simple/simple_prover.h"

enum { HEAPS_RECORDED = 32 };

typedef struct {
    const Node *node;
    Node *children;
    int waiting; /* children not yet searched, at the front of `children` */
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
 * one more than the heap with which it loses. There is exactly one such heap: its nimber. With no
 * move left, that is the empty heap, unless a full board wins. */
static uint64_t look_up(const Tree *tree, const Node *node) {
    const SimpleState *state = &node->simple;
    if (!set_any(state->allowed)) return (uint64_t)(state->full_board_wins + 1) << HEAPS_RECORDED;
    uint64_t payload;
    return table_find(&tree->table, &node->key, &payload) ? payload : 0;
}

static Verdict verdict_of(uint64_t payload, int heap) {
    int losing = (int)(payload >> HEAPS_RECORDED) - 1;
    if (losing >= 0) return losing == heap ? LOSES : WINS;
    return heap < HEAPS_RECORDED && payload >> heap & 1 ? WINS : UNKNOWN;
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

/* Takes in what is known of a child, and returns false if that does not settle it.
 *
 * A child that loses with one pass more or fewer also refutes other moves. Take a move that shares
 * no line with the child's, and that the child has turned into a pass. If it is played first, the
 * opponent answers with the child's move, and leaves that very loss. */
static bool settle(Tree *tree, Frame *frame, const Node *child, Moves *unrefuted) {
    const CompactBoard *board = &tree->board;
    uint64_t payload = look_up(tree, child);
    Verdict verdict = verdict_of(payload, child->simple.heap);
    frame->wins = verdict == LOSES;
    if (frame->wins)
        simple_history_won(&tree->simple_history, frame->node->move, tree->depth, child->move);
    if (child->move != PASS && verdict_of(payload, child->simple.heap ^ 1) == LOSES &&
        board->reductions & REDUCE_ANSWERS)
        *unrefuted &=
            compact_wanted(board, frame->node->simple.live & board->wanting[child->move]) |
            moves_in(bit(move_cell(child->move))) | child->simple.allowed;
    return verdict != UNKNOWN;
}

static void add_pass(Frame *frame, int heap) {
    Node *child = &frame->children[frame->waiting++];
    *child = *frame->node;
    child->simple.heap = heap;
    child->move = PASS;
}

/* A child with no move left needs neither a key nor the table. */
static void add_moves(Tree *tree, Frame *frame, Moves moves, Moves *unrefuted) {
    const CompactBoard *board = &tree->board;
    for (; set_any(moves &= *unrefuted) && !frame->wins;) {
        Node *child = &frame->children[frame->waiting];
        SimpleState *next = &child->simple;
        child->move = moves_take(&moves);
        *next = simple_after(board, frame->node->simple, child->move);
        sos_simple_reduce(board, next, next->started & board->wanting[child->move]);
        if (!set_any(next->allowed) && settle(tree, frame, child, unrefuted)) continue;
        make_key(tree, child);
        table_prefetch(&tree->table, &child->key);
        frame->waiting++;
    }
}

static void drop_settled(Tree *tree, Frame *frame, int from, Moves *unrefuted) {
    fetch_entries(&tree->table, frame->children + from, frame->waiting - from);
    for (int i = frame->waiting - 1; i >= from && !frame->wins; i--)
        if (settle(tree, frame, &frame->children[i], unrefuted))
            frame->children[i] = frame->children[--frame->waiting];
}

static void add_children(Tree *tree, Frame *frame) {
    const SimpleState *state = &frame->node->simple;
    Moves quiet = state->allowed & ~compact_wanted(&tree->board, state->started);
    Moves unrefuted = quiet;
    /* 1. The table often has a win by a move that has just won, and then no other is needed. */
    Moves likely =
        quiet & simple_history_latest(&tree->simple_history, frame->node->move, tree->depth);
    add_moves(tree, frame, likely, &unrefuted);
    drop_settled(tree, frame, 0, &unrefuted);
    /* 2. Any other move makes the heap smaller, or is quiet. Risky cells most often end the fight.
     */
    int looked_up = frame->waiting;
    for (int heap = 0; heap < state->heap; heap++)
        add_pass(frame, heap);
    add_moves(tree, frame, quiet & ~likely & moves_in(state->risky), &unrefuted);
    add_moves(tree, frame, quiet & ~likely & ~moves_in(state->risky), &unrefuted);
    drop_settled(tree, frame, looked_up, &unrefuted);
    /* 3. Drop those that others have refuted, and rank the rest. */
    for (int i = frame->waiting - 1; i >= 0 && !frame->wins; i--) {
        Node *child = &frame->children[i];
        if (child->move != PASS && !set_any(unrefuted & moves_only(child->move)))
            *child = frame->children[--frame->waiting];
        else
            child->rank =
                simple_rank(&tree->board, state, &child->simple) +
                simple_history_rank(&tree->simple_history, state, frame->node->move, child->move);
    }
}

/* Returns true with `tree->answer` if the table has it, or else pushes a frame. A position that
 * splits gets two children: one region in children[1], and the rest in children[0]. */
static bool enter(Tree *tree, const Node *node, Node *room) {
    Verdict verdict = verdict_of(look_up(tree, node), node->simple.heap);
    tree->answer = verdict == WINS;
    if (verdict != UNKNOWN) return true;
    Frame *frame = (Frame *)tree->frames + tree->depth++;
    *frame = (Frame){.node = node, .children = room, .nodes_before = tree->nodes++};
    room[0].simple = node->simple;
    frame->split = tree->board.reductions & REDUCE_REGIONS && !node->simple.full_board_wins &&
                   sos_simple_split(&tree->board, &room[0].simple, &room[1].simple);
    if (frame->split) {
        room[0].move = room[1].move = node->move;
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
        int move = frame->children[frame->waiting].move;
        simple_history_add(&tree->simple_history, &frame->node->simple, frame->node->move, move,
                           frame->wins);
        if (frame->wins)
            simple_history_won(&tree->simple_history, frame->node->move, tree->depth, move);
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

static void load(const CompactBoard *board, SimpleState *state, const Position *position,
                 int goal) {
    *state = (SimpleState){
        .live = board->holding[0] | board->holding[1],
        .started = board->holding[1],
        .allowed = board->allowed,
        .empty = compact_cells(board),
        .risky = compact_cells(board),
        /* A full board is a draw, which reaches goal 0 and not goal 1. It comes at the mover's
         * turn if the empty cells are even, and at the opponent's if they are odd. */
        .full_board_wins = (position->empties & 1) == goal && !board->banned_cells &&
                           !set_any(board->allowed ^ moves_in(compact_cells(board))),
    };
    for (Moves played = sos_compact_played(board, position); set_any(played);)
        *state = simple_after(board, *state, moves_take(&played));
    state->heap = (position->empties - board->banned_cells - bits_count(state->empty)) & 1;
    sos_simple_reduce(board, state, state->started);
}

void sos_simple_ask(Tree *tree, const Position *position) {
    load(&tree->board, &tree->root.simple, position, tree->goal);
    tree->root.move = PASS;
    make_key(tree, &tree->root);
    enter(tree, &tree->root, tree->children);
}

int sos_simple_rank(Tree *tree, Position *position, int move, int goal) {
    if (position_points(position, move)) return INT32_MAX;
    if (position->counts[CELL_SCORING] || position_offers(position, move)) return INT32_MIN;
    SimpleState state;
    SimpleState next;
    load(&tree->board, &state, position, goal);
    Undo played = sos_position_play(position, move);
    load(&tree->board, &next, position, 1 - goal);
    sos_position_undo(position, played);
    return simple_rank(&tree->board, &state, &next);
}

/* No nimber exceeds its region's cells, so the playable cells and the heap never sum to more than
 * `most`. Each move lowers that sum and has at most twice as many siblings; each split takes away
 * cells and has two children. */
TreeSize sos_simple_size(const CompactBoard *board) {
    size_t most = (size_t)board->cell_count + 1;
    return (TreeSize){2 * most * sizeof(Frame), most * (most + 3),
                      board->line_count + 3 * board->cell_count};
}
