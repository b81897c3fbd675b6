/* Each node asks whether its mover's value reaches a goal. The answer is fail-soft:
 *
 *   goal <= answer <= value   if it does, and
 *   value <= answer < goal    if it does not.
 *
 * Most offers are refuted by taking all that they give, and many give the same. So they are first
 * tried together, by a shortcut to the position after their chain. Taking it all is one of the
 * taker's ways to play, so the shortcut's value is a lower bound for the taker. If that reaches the
 * taker's goal, it answers for every move that opens the chain. If not, the taker may yet do
 * better, so it says nothing, and each of those moves is searched in the plain way.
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
    Moves openings; /* moves to search next, since their shortcut settled nothing */
    Moves asleep;   /* scoring moves that have failed, here or earlier in the turn */
    int goal, best_move;
    int best; /* a lower bound once it reaches the goal; an upper one if no move is left */
    Aim aim;
    Bounds known;
    uint64_t nodes_before;
} Frame;

static void make_key(const Tree *tree, Node *node) {
    node_begin_key(node, &tree->board, node->general.live, node->general.empty, &(Moves){0, 0});
    node->key.tag = (uint32_t)(node->general.passes << 8 | node->general.turns);
    key_seal(&node->key, &tree->table);
}

/* A payload is the lower bound and the upper bound, in ten bits each, and then the best move. */
static Bounds probe(const Tree *tree, const Node *node, int *best_move) {
    uint64_t payload;
    if (!table_find(&tree->table, &node->key, &payload)) {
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
    if (child->points > 0) frame->asleep |= moves_only(child->move);
}

static bool stands_for(const Node *child, int move) {
    return child->move == move || (move < PASS && set_any(child->openings & moves_only(move)));
}

static int rank(const Tree *tree, const Frame *frame, const Node *child) {
    const GeneralState *next = &child->general;
    Moves quiet = moves_in(next->empty) & ~compact_wanted(&tree->board, next->started);
    Moves building = compact_wanted(&tree->board, next->live & ~next->started);
    int lines = set_count(next->live);
    int side = child->again ? -1 : 1;
    bool falls_short = child->known.upper < child_goal(child, frame->goal);
    const GeneralHistory *history = &tree->general_history;
    int killer = history->killers[bits_count(frame->node->general.empty)];
    const int features[ORDERING_FEATURES] = {
        /* What the move leaves, and what it gains. */
        4 * set_count(quiet),
        4 * bits_count(moves_cells(quiet)),
        4 * bits_count(next->empty),
        4 * set_count(next->started),
        4 * set_count(quiet & building),
        4 * max(child->points, -8),
        16 * set_any(child->openings),
        /* What the table says of it, though that was too little to settle it. */
        32 * side * falls_short,
        16 * side * (child->known.upper < lines),
        16 * side * (child->known.lower > -lines),
        16 * move_letter(child->move),
        /* How it has done before. */
        16 * stands_for(child, frame->best_move),
        16 * stands_for(child, killer),
        history->anywhere[frame->aim][child->move] / 32,
        history->after[frame->node->move][child->move] / 32,
        4 * set_count(child->openings),
    };
    return general_weigh(frame->aim, features);
}

static void learn(Tree *tree, const Frame *frame, int move) {
    general_history_add(&tree->general_history, frame->aim, frame->node->general.empty,
                        frame->node->move, move, frame->best >= frame->goal);
}

/* Makes a child in the room after those that are waiting. */
static Node *play(const Tree *tree, const Frame *frame, int move) {
    Node *child = &frame->children[frame->waiting];
    child->general = frame->node->general;
    child->move = move;
    child->openings = moves_in(0);
    child->points = general_play(&tree->board, &child->general, move, &child->again);
    return child;
}

static void prepare(const Tree *tree, Node *node) {
    general_reduce(&tree->board, &node->general);
    make_key(tree, node);
    table_prefetch(&tree->table, &node->key);
}

/* Returns the moves that it has dealt with, besides `move`. `others` are those still to come. */
static Moves add_child(Tree *tree, Frame *frame, int move, Moves others) {
    const CompactBoard *board = &tree->board;
    const GeneralState *state = &frame->node->general;
    Node *child = play(tree, frame, move);
    if (move != PASS && set_any(child->general.offered)) {
        bool shortcuts = board->reductions & REDUCE_CHAINS;
        Lines links = shortcuts && !set_any(state->offered) ? state->started : (Lines){0, 0};
        Chain chain = sos_general_chain(board, &child->general, move, links);
        if (board->reductions & REDUCE_CONTROL && chain.lower >= child_goal(child, frame->goal)) {
            hear_child(frame, child, chain.lower);
            return chain.openings;
        }
        if (shortcuts) {
            child->general = chain.rest;
            child->points += child->again ? chain.points : -chain.points;
            child->openings = chain.openings & (others | moves_only(move));
        }
    }
    prepare(tree, child);
    frame->waiting++;
    return child->openings;
}

/* Does this bound on a child's value answer for the moves that the child stands for? */
static bool settles(const Frame *frame, const Node *child, int bound) {
    return !set_any(child->openings) || bound >= child_goal(child, frame->goal);
}

static void add_children(Tree *tree, Frame *frame, Moves moves, bool may_pass) {
    /* 1. Make every child, so that their table entries are fetched side by side. */
    int first = frame->waiting;
    if (may_pass) add_child(tree, frame, PASS, moves);
    while (set_any(moves) && frame->best < frame->goal) {
        int move = moves_take(&moves);
        moves &= ~add_child(tree, frame, move, moves);
    }
    fetch_entries(&tree->table, frame->children + first, frame->waiting - first);
    /* 2. Settle those that the table answers: one of them may save searching the others. */
    for (int i = frame->waiting - 1; i >= first && frame->best < frame->goal; i--) {
        Node *child = &frame->children[i];
        int best_move;
        Bounds known = child->known = probe(tree, child, &best_move);
        int goal = child_goal(child, frame->goal);
        int bound = known.lower >= goal ? known.lower : known.upper;
        if ((known.lower < goal && known.upper >= goal) || !settles(frame, child, bound)) continue;
        hear_child(frame, child, bound);
        learn(tree, frame, child->move);
        *child = frame->children[--frame->waiting];
    }
}

static void add_deferred(Tree *tree, Frame *frame) {
    add_children(tree, frame, frame->deferred, false);
    frame->deferred = moves_in(0);
}

static void rank_children(const Tree *tree, Frame *frame) {
    if (frame->best >= frame->goal || frame->waiting < 2) return;
    for (Node *child = frame->children; child < frame->children + frame->waiting; child++)
        child->rank = rank(tree, frame, child);
}

static Aim aim_for(const GeneralState *state) {
    return set_any(state->offered) ? AIM_TAKING : AIM_CALM;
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
                     .aim = aim_for(state),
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
    } else if (state->turns == 1) {
        frame->deferred = general_wanted(&tree->board, state, state->started);
        if (best_move < PASS) frame->deferred &= ~moves_only(best_move);
        moves &= ~frame->deferred;
    }
    add_children(tree, frame, moves, may_pass);
    if (bits_count(state->empty) >= EARLY_OFFERS_CELLS) add_deferred(tree, frame);
    rank_children(tree, frame);
    return false;
}

static void back_up(Tree *tree, Frame *frame) {
    const Node *child = frame->current;
    if (settles(frame, child, tree->answer)) {
        hear_child(frame, child, tree->answer);
        learn(tree, frame, child->move);
    } else {
        frame->openings = child->openings;
    }
}

static Node *next_child(const Tree *tree, Frame *frame) {
    if (!set_any(frame->openings)) return take_best_child(frame->children, &frame->waiting);
    Node *child = play(tree, frame, moves_take(&frame->openings));
    prepare(tree, child);
    return child;
}

void sos_general_run(Tree *tree, uint64_t limit) {
    while (tree->depth && tree->nodes < limit) {
        Frame *frame = (Frame *)tree->frames + tree->depth - 1;
        if (frame->best < frame->goal && (frame->waiting || set_any(frame->openings))) {
            /* 1. Search the children, best first, until one reaches the goal. */
            Node *child = frame->current = next_child(tree, frame);
            if (enter(tree, child, child_goal(child, frame->goal), child + 1)) back_up(tree, frame);
        } else if (frame->best < frame->goal && set_any(frame->deferred)) {
            /* 2. No quiet move does, so try the sacrifices. */
            add_deferred(tree, frame);
            rank_children(tree, frame);
        } else {
            /* 3. Store the bound, and return it to the parent. */
            store(tree, frame);
            tree->answer = frame->best;
            if (--tree->depth) back_up(tree, frame - 1);
        }
    }
}

static void load_root(Tree *tree, const Position *position) {
    const CompactBoard *board = &tree->board;
    GeneralState *state = &tree->root.general;
    tree->root.move = PASS;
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
}

void sos_general_ask(Tree *tree, const Position *position) {
    load_root(tree, position);
    prepare(tree, &tree->root);
    enter(tree, &tree->root, tree->goal, tree->children);
}

int sos_general_rank(Tree *tree, const Position *position, int move, int goal) {
    load_root(tree, position);
    Frame frame = {.node = &tree->root,
                   .children = tree->children,
                   .goal = goal,
                   .best = goal - 1,
                   .best_move = NO_BEST_MOVE,
                   .aim = aim_for(&tree->root.general)};
    move = sos_compact_move(&tree->board, move);
    add_children(tree, &frame, move == PASS ? moves_in(0) : moves_only(move), move == PASS);
    if (frame.waiting) return rank(tree, &frame, frame.children);
    return frame.best >= goal ? INT32_MAX : INT32_MIN;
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
