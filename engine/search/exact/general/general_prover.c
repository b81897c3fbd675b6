#include "search/exact/general/general_prover.h"

#include <stdlib.h>

#include "search/exact/ordering.h"
#include "search/exact/tree.h"

enum {
    VALUE_BIAS = 256, /* keeps a stored value above 0 */
    NO_HINT = 255,
};

typedef struct {
    const Child *node;
    Child *children, *current;
    int waiting;   /* children not yet searched, at the front of `children` */
    Moves put_off; /* offers, which are looked at only once the quiet moves have failed */
    int goal, hint;
    int best; /* a lower bound once it reaches the goal; an upper one if no move is left */
    Aim aim;
    Bounds known;
    uint64_t nodes_before;
} Frame;

struct GeneralProver {
    Terms terms;
    Table table;
    Child root;
    Child *children;
    Frame *frames;
    int depth, answer;
    uint64_t nodes;
    int16_t history[GENERAL_AIMS][PASS + 1];
};

static void make_key(const GeneralProver *prover, Child *node) {
    child_begin_key(node, prover->terms.layout, prover->terms.reductions, node->position.live,
                    node->position.empty, &(Moves){0, 0});
    node->key.tag = (uint32_t)(node->position.passes << 8 | node->position.turns);
    key_seal(&node->key, &prover->table);
}

/* A payload is the lower bound and the upper bound, in ten bits each, and then the best move. */
static Bounds recall(const GeneralProver *prover, const Child *node, int *hint) {
    uint64_t payload;
    if (!table_find(&prover->table, &node->key, &payload)) {
        int most = set_count(node->position.live);
        *hint = NO_HINT;
        return (Bounds){-most, most};
    }
    *hint = (int)(payload >> 20);
    return (Bounds){(int)(payload & 1023) - VALUE_BIAS, (int)(payload >> 10 & 1023) - VALUE_BIAS};
}

static void remember(GeneralProver *prover, const Frame *frame) {
    Bounds known = frame->known;
    *(frame->best >= frame->goal ? &known.lower : &known.upper) = frame->best;
    int payload = frame->hint << 20 | (known.upper + VALUE_BIAS) << 10 | (known.lower + VALUE_BIAS);
    sos_table_store(&prover->table, &frame->node->key, (uint64_t)payload,
                    prover->nodes - frame->nodes_before);
}

/* These two turn a goal into the child's terms, and the child's value into the parent's. */
static int child_goal(const Child *child, int goal) {
    return child->again ? goal - child->points : 1 - goal + child->points;
}

static int child_worth(const Child *child, int value) {
    return child->points + (child->again ? value : -value);
}

static int rank(const GeneralProver *prover, const Frame *frame, const Child *child) {
    if (child->move == frame->hint) return INT32_MAX;
    const Position *next = &child->position;
    return ordering_rank(prover->terms.layout, frame->aim,
                         &(Outlook){next->live, next->started, moves_in(next->empty), next->passes,
                                    child->points, set_any(next->ripe),
                                    prover->history[frame->aim][child->move]});
}

static void add_child(GeneralProver *prover, Frame *frame, int move) {
    Child *child = &frame->children[frame->waiting];
    child->position = frame->node->position;
    child->move = move;
    child->points = position_play(&prover->terms, &child->position, move, &child->again);
    if (set_any(child->position.ripe) && prover->terms.reductions & REDUCE_CONTROL) {
        int goal = child_goal(child, frame->goal);
        int bound = sos_position_chain_bound(&prover->terms, &child->position, goal);
        if (bound >= goal) {
            frame->best = max(frame->best, child_worth(child, bound));
            return;
        }
    }
    position_reduce(&prover->terms, &child->position);
    make_key(prover, child);
    table_prefetch(&prover->table, &child->key);
    frame->waiting++;
}

/* Children that the table can answer for are settled here, before any of the others is searched. */
static void add_children(GeneralProver *prover, Frame *frame, Moves moves, bool may_pass) {
    if (may_pass) add_child(prover, frame, PASS);
    for (int letter = END; letter <= MIDDLE; letter++)
        for (Cells rest = moves[letter]; rest && frame->best < frame->goal; rest &= rest - 1)
            add_child(prover, frame, move_at(bits_first(rest), letter));
    for (int i = frame->waiting - 1; i >= 0 && frame->best < frame->goal; i--) {
        Child *child = &frame->children[i];
        int hint;
        Bounds known = recall(prover, child, &hint);
        int goal = child_goal(child, frame->goal);
        if (known.lower < goal && known.upper >= goal) continue;
        int worth = child_worth(child, known.lower >= goal ? known.lower : known.upper);
        frame->best = max(frame->best, worth);
        if (worth >= frame->goal) frame->hint = child->move;
        *child = frame->children[--frame->waiting];
    }
    if (frame->best >= frame->goal || frame->waiting < 2) return;
    for (int i = 0; i < frame->waiting; i++)
        frame->children[i].rank = rank(prover, frame, &frame->children[i]);
}

static Aim aim_for(const Position *position, int goal) {
    int first = set_any(position->ripe) ? AIM_LIMIT_LOSS_TAKING : AIM_LIMIT_LOSS;
    return (Aim)(first + (goal >= 0) + (goal > 0));
}

/* Either answers at once, or pushes a frame. */
static bool enter(GeneralProver *prover, const Child *node, int goal, Child *room) {
    int hint;
    Bounds known = recall(prover, node, &hint);
    if (known.lower >= goal || known.upper < goal) {
        prover->answer = known.lower >= goal ? known.lower : known.upper;
        return true;
    }
    Frame *frame = &prover->frames[prover->depth++];
    *frame = (Frame){.node = node,
                     .children = room,
                     .goal = goal,
                     .best = known.lower,
                     .hint = hint,
                     .aim = aim_for(&node->position, goal),
                     .known = known,
                     .nodes_before = prover->nodes++};
    const Position *position = &node->position;
    bool may_pass = position->passes > 0;
    Moves moves = moves_in(position->empty);
    if (set_any(position->ripe)) {
        moves = sos_position_replies(&prover->terms, position, &may_pass);
    } else if (position->turns == 1) {
        frame->put_off = position_wanted(&prover->terms, position, position->started);
        if (hint < PASS) frame->put_off &= ~moves_only(hint);
        moves &= ~frame->put_off;
    }
    add_children(prover, frame, moves, may_pass);
    return false;
}

static void hear_answer(GeneralProver *prover, Frame *frame) {
    frame->best = max(frame->best, child_worth(frame->current, prover->answer));
    history_update(&prover->history[frame->aim][frame->current->move], frame->best >= frame->goal);
    if (frame->best >= frame->goal) frame->hint = frame->current->move;
}

bool sos_general_run(GeneralProver *prover, uint64_t *nodes, uint64_t limit, int *answer) {
    prover->nodes = *nodes;
    while (prover->depth && prover->nodes < limit) {
        Frame *frame = &prover->frames[prover->depth - 1];
        if (frame->best < frame->goal && frame->waiting) {
            Child *child = frame->current = child_take_best(frame->children, &frame->waiting);
            if (enter(prover, child, child_goal(child, frame->goal), child + 1))
                hear_answer(prover, frame);
        } else if (frame->best < frame->goal && set_any(frame->put_off)) {
            add_children(prover, frame, frame->put_off, false);
            frame->put_off = moves_in(0);
        } else {
            remember(prover, frame);
            prover->answer = frame->best;
            if (--prover->depth) hear_answer(prover, frame - 1);
        }
    }
    *nodes = prover->nodes;
    *answer = prover->answer;
    return !prover->depth;
}

void sos_general_ask(GeneralProver *prover, const Field *field, int goal) {
    const Layout *layout = prover->terms.layout;
    Position position = {
        .live = layout->holding[0] | layout->holding[1] | layout->holding[2],
        .started = layout->holding[1] | layout->holding[2],
        .ripe = layout->holding[2],
        .empty = layout_cells(layout),
    };
    for (Moves played = sos_layout_played(layout, field); set_any(played);)
        position_write(&prover->terms, &position, moves_take(&played));
    position.passes = field->blanks - bits_count(position.empty);
    position.turns = field->turns;
    position_reduce(&prover->terms, &position);
    prover->root.position = position;
    make_key(prover, &prover->root);
    prover->depth = 0;
    enter(prover, &prover->root, goal, prover->children);
}

GeneralProver *sos_general_new(const Layout *layout, const Field *field, unsigned reductions,
                               size_t table_bytes) {
    GeneralProver *prover = calloc(1, sizeof *prover);
    if (!prover) return NULL;
    prover->terms = (Terms){layout, field->per_line, reductions};
    int passes = field->counts[CELL_DEAD];
    if (reductions & REDUCE_PASSES)
        passes = min(passes, 1 + passes_needed(field->per_line, layout->cell_count,
                                               layout->line_count, field->turns));
    size_t plies = (size_t)layout->cell_count + (size_t)passes + 1;
    prover->frames = malloc(plies * sizeof(Frame));
    prover->children = malloc(plies * (2 * (size_t)layout->cell_count + 1) * sizeof(Child));
    if (sos_table_init(&prover->table, layout->line_count + layout->cell_count, table_bytes) &&
        prover->frames && prover->children)
        return prover;
    sos_general_free(prover);
    return NULL;
}

void sos_general_free(GeneralProver *prover) {
    if (!prover) return;
    sos_table_free(&prover->table);
    free(prover->frames);
    free(prover->children);
    free(prover);
}
