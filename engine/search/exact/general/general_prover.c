/* Each node asks whether its mover's value reaches a goal. The answer is fail-soft:
 *
 *   goal <= answer <= value   if it does, and
 *   value <= answer < goal    if it does not.
 *
 * A chain can be taken in a great many orders, so the search keeps sleep sets. A move that scores
 * now can be brought to the front of any turn that plays it: the turn lasts as long, and ends in
 * the same position with the same points. So once such a move has failed, its bound holds for every
 * turn that plays it later, and it sleeps below its siblings for the rest of the turn.
 */
#include "search/exact/general/general_prover.h"

enum {
    VALUE_BIAS = 256, /* keeps a stored value above 0 */
    NO_BEST_MOVE = 255,
    /* From this many cells, a sacrifice is so often the shortest proof that it is worth screening
     * the offers before any quiet move is searched. */
    EARLY_OFFERS_CELLS = 16,
};

typedef struct {
    const Node *node;
    Node *children, *current;
    int waiting;    /* children not yet searched, at the front of `children` */
    Moves deferred; /* offers, which become children only once the quiet moves have failed */
    Moves asleep;   /* scoring moves that have failed, here or earlier in the turn */
    int goal, best_move;
    int best; /* a lower bound once it reaches the goal; an upper one if no move is left */
    Aim aim;
    Bounds known;
    uint64_t nodes_before;
} Frame;

/* Most positions in which a point has just been offered are settled by one move, so the table would
 * cost more time than it saves. */
static bool is_recorded(const Node *node) {
    return node->again || !set_any(node->general.offered);
}

static void make_key(const Tree *tree, Node *node) {
    node_begin_key(node, &tree->board, node->general.live, node->general.empty, &(Moves){0, 0});
    node->key.tag = (uint32_t)(node->general.passes << 8 | node->general.turns);
    key_seal(&node->key, &tree->table);
}

/* A payload is the lower bound and the upper bound, in ten bits each, and then the best move. */
static Bounds probe(const Tree *tree, const Node *node, int *best_move) {
    uint64_t payload;
    if (!is_recorded(node) || !table_find(&tree->table, &node->key, &payload)) {
        int most = set_count(node->general.live);
        *best_move = NO_BEST_MOVE;
        return (Bounds){-most, most};
    }
    *best_move = (int)(payload >> 20);
    return (Bounds){(int)(payload & 1023) - VALUE_BIAS, (int)(payload >> 10 & 1023) - VALUE_BIAS};
}

static void store(Tree *tree, const Frame *frame) {
    Bounds known = frame->known;
    *(frame->best >= frame->goal ? &known.lower : &known.upper) = frame->best;
    int payload =
        frame->best_move << 20 | (known.upper + VALUE_BIAS) << 10 | (known.lower + VALUE_BIAS);
    sos_table_store(&tree->table, &frame->node->key, (uint64_t)payload,
                    tree->nodes - frame->nodes_before);
}

/* These two turn a goal into the child's terms, and the child's value into the parent's. */
static int child_goal(const Node *child, int goal) {
    return child->again ? goal - child->points : 1 - goal + child->points;
}

static int child_worth(const Node *child, int value) {
    return child->points + (child->again ? value : -value);
}

/* Takes in a child's value, or the bound on it that answers the child's goal. */
static void hear_child(Frame *frame, const Node *child, int value) {
    frame->best = max(frame->best, child_worth(child, value));
    if (frame->best >= frame->goal) frame->best_move = child->move;
    if (child->points) frame->asleep |= moves_only(child->move);
}

static int rank(const Tree *tree, Aim aim, const Node *child) {
    const GeneralState *next = &child->general;
    return ordering_rank(&tree->board, aim,
                         &(Successor){next->live, next->started, moves_in(next->empty),
                                      next->passes, child->points, set_any(next->offered),
                                      tree->history[aim][child->move]});
}

/* Drops a child whose mover reaches the goal just by taking what is on offer. Returns the moves
 * that are refuted along with it: if the offer x loses to taking y, then the offer y loses to
 * taking x, which leaves the same position and the same points. */
static Moves add_child(Tree *tree, Frame *frame, int move) {
    Node *child = &frame->children[frame->waiting];
    child->general = frame->node->general;
    child->move = move;
    child->points = general_play(&tree->board, &child->general, move, &child->again);
    if (set_any(child->general.offered) && tree->board.reductions & REDUCE_CONTROL) {
        int goal = child_goal(child, frame->goal);
        ChainBound chain = sos_general_chain_bound(&tree->board, &child->general, goal);
        if (chain.lower >= goal) {
            hear_child(frame, child, chain.lower);
            bool has_twin = chain.first_taken != PASS && !set_any(frame->node->general.offered);
            return has_twin ? moves_only(chain.first_taken) : moves_in(0);
        }
    }
    general_reduce(&tree->board, &child->general);
    if (is_recorded(child)) {
        make_key(tree, child);
        table_prefetch(&tree->table, &child->key);
    }
    frame->waiting++;
    return moves_in(0);
}

static void add_children(Tree *tree, Frame *frame, Moves moves, bool may_pass) {
    /* 1. Make every child, so that their table entries are fetched side by side. */
    if (may_pass) add_child(tree, frame, PASS);
    while (set_any(moves) && frame->best < frame->goal) {
        int move = moves_take(&moves);
        moves &= ~add_child(tree, frame, move);
    }
    /* 2. Settle those that the table answers: one of them may save searching the others. */
    for (int i = frame->waiting - 1; i >= 0 && frame->best < frame->goal; i--) {
        Node *child = &frame->children[i];
        int best_move;
        Bounds known = probe(tree, child, &best_move);
        int goal = child_goal(child, frame->goal);
        if (known.lower < goal && known.upper >= goal) continue;
        hear_child(frame, child, known.lower >= goal ? known.lower : known.upper);
        *child = frame->children[--frame->waiting];
    }
    /* 3. Rank the rest. */
    if (frame->best >= frame->goal || frame->waiting < 2) return;
    for (Node *child = frame->children; child < frame->children + frame->waiting; child++)
        child->rank = child->move == frame->best_move ? INT32_MAX : rank(tree, frame->aim, child);
}

static Aim aim_for(bool taking, int goal) {
    int first = taking ? AIM_LIMIT_LOSS_TAKING : AIM_LIMIT_LOSS;
    return (Aim)(first + (goal >= 0) + (goal > 0));
}

/* Sets the sleeping moves, and narrows what is known by all that needs no search. */
static void narrow(const Tree *tree, Frame *frame) {
    const CompactBoard *board = &tree->board;
    const GeneralState *state = &frame->node->general;
    Lines awake = state->live;
    /* 1. Inherit the sleeping moves, and with them the bound on every turn that plays one. */
    if (tree->depth && frame->node->again && board->reductions & REDUCE_ORDER)
        frame->asleep = frame[-1].asleep & moves_in(state->empty);
    if (set_any(frame->asleep)) {
        frame->best = max(frame->best, frame[-1].best - frame->node->points);
        if (!sos_general_lines_awake(board, state, frame->asleep, &awake)) {
            frame->known.upper = frame->best;
            return;
        }
    }
    /* 2. A goal far from 0 may need more lines than can be made. */
    if (!(board->reductions & REDUCE_CONFLICTS)) return;
    if (2 * frame->goal > set_count(awake)) {
        int most = max(frame->best, sos_general_most_points(board, awake, state->empty));
        frame->known.upper = min(frame->known.upper, most);
    } else if (-2 * frame->goal >= set_count(state->live)) {
        int least = -sos_general_most_points(board, state->live, state->empty);
        frame->known.lower = max(frame->known.lower, least);
    }
}

static bool is_answered(const Frame *frame) {
    return frame->known.lower >= frame->goal || frame->known.upper < frame->goal;
}

/* Returns true with `tree->answer` if it needs no search, or else pushes a frame. */
static bool enter(Tree *tree, const Node *node, int goal, Node *room) {
    const GeneralState *state = &node->general;
    int best_move;
    Bounds known = probe(tree, node, &best_move);
    Frame *frame = (Frame *)tree->frames + tree->depth;
    *frame = (Frame){.node = node,
                     .children = room,
                     .goal = goal,
                     .best = known.lower,
                     .best_move = best_move,
                     .aim = aim_for(set_any(state->offered), goal),
                     .known = known,
                     .nodes_before = tree->nodes};
    if (!is_answered(frame)) narrow(tree, frame);
    if (is_answered(frame)) {
        tree->answer = frame->known.lower >= goal ? frame->known.lower : frame->known.upper;
        return true;
    }
    tree->depth++;
    tree->nodes++;
    bool may_pass = state->passes > 0;
    Moves moves = moves_in(state->empty);
    if (set_any(state->offered)) {
        moves = sos_general_replies(&tree->board, state, &may_pass) & ~frame->asleep;
    } else if (state->turns == 1 && bits_count(state->empty) < EARLY_OFFERS_CELLS) {
        frame->deferred = general_wanted(&tree->board, state, state->started);
        if (best_move < PASS) frame->deferred &= ~moves_only(best_move);
        moves &= ~frame->deferred;
    }
    add_children(tree, frame, moves, may_pass);
    return false;
}

static void back_up(Tree *tree, Frame *frame) {
    hear_child(frame, frame->current, tree->answer);
    history_update(&tree->history[frame->aim][frame->current->move], frame->best >= frame->goal);
}

void sos_general_run(Tree *tree, uint64_t limit) {
    while (tree->depth && tree->nodes < limit) {
        Frame *frame = (Frame *)tree->frames + tree->depth - 1;
        if (frame->best < frame->goal && frame->waiting) {
            /* 1. Search the children, best first, until one reaches the goal. */
            Node *child = frame->current = take_best_child(frame->children, &frame->waiting);
            if (enter(tree, child, child_goal(child, frame->goal), child + 1)) back_up(tree, frame);
        } else if (frame->best < frame->goal && set_any(frame->deferred)) {
            /* 2. No quiet move does, so try the sacrifices. */
            add_children(tree, frame, frame->deferred, false);
            frame->deferred = moves_in(0);
        } else {
            /* 3. Store the bound, and return it to the parent. */
            if (is_recorded(frame->node)) store(tree, frame);
            tree->answer = frame->best;
            if (--tree->depth) back_up(tree, frame - 1);
        }
    }
}

static void load_root(Tree *tree, const Position *position) {
    const CompactBoard *board = &tree->board;
    GeneralState *state = &tree->root.general;
    *state = (GeneralState){
        .live = board->holding[0] | board->holding[1] | board->holding[2],
        .started = board->holding[1] | board->holding[2],
        .offered = board->holding[2],
        .empty = compact_cells(board),
    };
    for (Moves played = sos_compact_played(board, position); set_any(played);)
        general_write(board, state, moves_take(&played));
    state->passes = position->empties - bits_count(state->empty);
    /* With a turn for each live cell the mover can fill them all, so more turns cannot matter. That
     * leaves room in a key's byte for the turn that each line may add. */
    state->turns = min(position->turns, COMPACT_CELLS);
    general_reduce(board, state);
}

void sos_general_ask(Tree *tree, const Position *position) {
    load_root(tree, position);
    tree->root.again = true; /* so that it is recorded, as it may be asked about again */
    make_key(tree, &tree->root);
    enter(tree, &tree->root, tree->goal, tree->children);
}

int sos_general_rank(Tree *tree, Position *position, int move, int goal) {
    Aim aim = aim_for(position->counts[CELL_SCORING], goal);
    Undo played = sos_position_play(position, move);
    load_root(tree, position);
    sos_position_undo(position, played);
    tree->root.move = PASS; /* the same history for every move */
    tree->root.points = played.points;
    return rank(tree, aim, &tree->root);
}

TreeSize sos_general_size(const CompactBoard *board, const Position *position) {
    int cells = board->cell_count;
    int passes = position->counts[CELL_DEAD];
    if (board->reductions & REDUCE_PASSES)
        passes = min(passes, 1 + passes_needed(board, cells, board->line_count, COMPACT_CELLS));
    size_t plies = (size_t)cells + (size_t)passes + 1;
    return (TreeSize){plies * sizeof(Frame), plies * (2 * (size_t)cells + 1),
                      board->line_count + cells};
}
