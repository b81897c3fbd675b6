#include "search/exact/simple/simple_prover.h"

#include <stdlib.h>

#include "search/exact/ordering.h"
#include "search/exact/tree.h"

enum { HEAPS_RECORDED = 32 };

typedef struct {
    const Child *node;
    Child *children;
    int waiting;
    Aim aim;
    bool split, wins;
    uint64_t nodes_before;
} Frame;

struct SimpleProver {
    const Layout *layout;
    unsigned reductions;
    int goal;
    Table table;
    Child root;
    Child *children;
    Frame *frames;
    int depth;
    bool wins;
    uint64_t nodes;
    int16_t history[AIMS - GENERAL_AIMS][PASS + 1];
};

typedef enum { UNKNOWN, WINS, LOSES } Verdict;

static void make_key(const SimpleProver *prover, Child *node) {
    const Layout *layout = prover->layout;
    Moves open = node->standoff.open;
    int length = child_begin_key(node, layout, prover->reductions, node->standoff.live,
                                 node->standoff.empty, &open);
    key_append(&node->key, &length, open[END], layout->cell_count);
    key_append(&node->key, &length, open[MIDDLE], layout->cell_count);
    node->key.tag = node->standoff.full_wins;
    key_seal(&node->key, &prover->table);
}

/* The payload has a bit for each heap with which the position is known to win, and above those
 * one more than the heap with which it loses. There is exactly one such heap: its nimber. */
static Verdict recall(const SimpleProver *prover, const Child *node) {
    const Standoff *standoff = &node->standoff;
    if (!set_any(standoff->open)) return (standoff->heap > 0) != standoff->full_wins ? WINS : LOSES;
    uint64_t payload;
    if (!table_find(&prover->table, &node->key, &payload)) return UNKNOWN;
    int losing = (int)(payload >> HEAPS_RECORDED) - 1;
    if (losing == standoff->heap) return LOSES;
    if (losing >= 0) return WINS;
    return standoff->heap < HEAPS_RECORDED && payload >> standoff->heap & 1 ? WINS : UNKNOWN;
}

static void remember(SimpleProver *prover, const Frame *frame) {
    uint64_t payload = 0;
    int heap = frame->node->standoff.heap;
    table_find(&prover->table, &frame->node->key, &payload);
    if (!frame->wins)
        payload = (uint64_t)(heap + 1) << HEAPS_RECORDED;
    else if (heap < HEAPS_RECORDED)
        payload |= bit(heap);
    sos_table_store(&prover->table, &frame->node->key, payload,
                    prover->nodes - frame->nodes_before);
}

static int rank(const SimpleProver *prover, const Frame *frame, const Child *child) {
    const Standoff *next = &child->standoff;
    return ordering_rank(prover->layout, frame->aim,
                         &(Outlook){next->live, next->started, next->open, next->heap, 0,
                                    set_any(next->open ^ moves_in(next->empty)),
                                    prover->history[frame->aim - GENERAL_AIMS][child->move]});
}

static void add_child(SimpleProver *prover, Frame *frame, int move, int heap) {
    Child *child = &frame->children[frame->waiting++];
    child->standoff = frame->node->standoff;
    child->standoff.heap = heap;
    if (move == PASS) {
        child->key = frame->node->key;
    } else {
        standoff_write(prover->layout, &child->standoff, move);
        sos_standoff_reduce(prover->layout, &child->standoff,
                            child->standoff.started & prover->layout->wanting[move],
                            prover->reductions);
        make_key(prover, child);
        table_prefetch(&prover->table, &child->key);
    }
    child->move = move;
}

static void add_children(SimpleProver *prover, Frame *frame) {
    const Standoff *standoff = &frame->node->standoff;
    for (int heap = 0; heap < standoff->heap; heap++)
        add_child(prover, frame, PASS, heap);
    Moves quiet = standoff_quiet(prover->layout, standoff);
    for (int letter = END; letter <= MIDDLE; letter++)
        for (Cells rest = quiet[letter]; rest; rest &= rest - 1)
            add_child(prover, frame, move_at(bits_first(rest), letter), standoff->heap);
    for (int i = frame->waiting - 1; i >= 0 && !frame->wins; i--) {
        Verdict verdict = recall(prover, &frame->children[i]);
        if (verdict == UNKNOWN) continue;
        frame->wins = verdict == LOSES;
        frame->children[i] = frame->children[--frame->waiting];
    }
    if (frame->wins || frame->waiting < 2) return;
    for (int i = 0; i < frame->waiting; i++)
        frame->children[i].rank = rank(prover, frame, &frame->children[i]);
}

static Aim aim_for(const Standoff *standoff) {
    if (!standoff->full_wins) return AIM_OUTLAST;
    return (bits_count(standoff->empty) + standoff->heap) & 1 ? AIM_TRAP : AIM_FILL;
}

/* Either answers at once, or pushes a frame. A position that splits gets two children: the rest of
 * the position, and above it the region whose nimber is found first. */
static bool enter(SimpleProver *prover, const Child *node, Child *room) {
    Verdict verdict = recall(prover, node);
    prover->wins = verdict == WINS;
    if (verdict != UNKNOWN) return true;
    Frame *frame = &prover->frames[prover->depth++];
    *frame = (Frame){.node = node,
                     .children = room,
                     .aim = aim_for(&node->standoff),
                     .nodes_before = prover->nodes++};
    room[0].standoff = node->standoff;
    frame->split = prover->reductions & REDUCE_REGIONS && !node->standoff.full_wins &&
                   sos_standoff_split(prover->layout, &room[0].standoff, &room[1].standoff);
    if (frame->split) {
        make_key(prover, room);
        make_key(prover, room + 1);
        frame->waiting = 2;
    } else {
        add_children(prover, frame);
    }
    return false;
}

static Child *next_child(Frame *frame) {
    if (frame->split) return &frame->children[frame->waiting - 1];
    return child_take_best(frame->children, &frame->waiting);
}

/* A region is asked about with larger and larger heaps, until it loses. That heap is its nimber,
 * and takes its place beside the rest of the position. */
static void hear_answer(SimpleProver *prover, Frame *frame) {
    if (!frame->split) {
        frame->wins = !prover->wins;
        history_update(
            &prover->history[frame->aim - GENERAL_AIMS][frame->children[frame->waiting].move],
            frame->wins);
    } else if (frame->waiting == 1) {
        frame->wins = prover->wins;
        frame->waiting = 0;
    } else if (prover->wins) {
        frame->children[1].standoff.heap++;
    } else {
        frame->children[0].standoff.heap ^= frame->children[1].standoff.heap;
        frame->waiting = 1;
    }
}

bool sos_simple_run(SimpleProver *prover, uint64_t *nodes, uint64_t limit, int *answer) {
    prover->nodes = *nodes;
    while (prover->depth && prover->nodes < limit) {
        Frame *frame = &prover->frames[prover->depth - 1];
        if (!frame->wins && frame->waiting) {
            Child *child = next_child(frame);
            if (enter(prover, child, child + 1)) hear_answer(prover, frame);
        } else {
            remember(prover, frame);
            prover->wins = frame->wins;
            if (--prover->depth) hear_answer(prover, frame - 1);
        }
    }
    *nodes = prover->nodes;
    *answer = prover->goal - !prover->wins;
    return !prover->depth;
}

void sos_simple_ask(SimpleProver *prover, const Field *field, int goal) {
    const Layout *layout = prover->layout;
    Standoff *standoff = &prover->root.standoff;
    *standoff = (Standoff){
        .live = layout->holding[0] | layout->holding[1],
        .started = layout->holding[1],
        .open = layout->open,
        .empty = layout_cells(layout),
        /* A full board is a draw, which reaches goal 0 and not goal 1. It comes at the mover's
         * turn if the blanks are even, and at the opponent's if they are odd. */
        .full_wins = (field->blanks & 1) == goal && !layout->left_out,
    };
    for (Moves played = sos_layout_played(layout, field); set_any(played);)
        standoff_write(layout, standoff, moves_take(&played));
    standoff->heap = (field->blanks - layout->left_out - bits_count(standoff->empty)) & 1;
    sos_standoff_reduce(layout, standoff, standoff->started, prover->reductions);
    make_key(prover, &prover->root);
    prover->goal = goal;
    prover->depth = 0;
    enter(prover, &prover->root, prover->children);
}

SimpleProver *sos_simple_new(const Layout *layout, unsigned reductions, size_t table_bytes) {
    SimpleProver *prover = calloc(1, sizeof *prover);
    if (!prover) return NULL;
    prover->layout = layout;
    prover->reductions = reductions;
    /* No nimber exceeds its region's cells, so the open cells and the heap never sum to more than
     * `most`. Each move lowers that sum and has at most twice as many siblings; each split takes
     * away cells and has two children. */
    size_t most = (size_t)layout->cell_count + 1;
    prover->frames = malloc(2 * most * sizeof(Frame));
    prover->children = malloc(most * (most + 3) * sizeof(Child));
    if (sos_table_init(&prover->table, layout->line_count + 3 * layout->cell_count, table_bytes) &&
        prover->frames && prover->children)
        return prover;
    sos_simple_free(prover);
    return NULL;
}

void sos_simple_free(SimpleProver *prover) {
    if (!prover) return;
    sos_table_free(&prover->table);
    free(prover->frames);
    free(prover->children);
    free(prover);
}
