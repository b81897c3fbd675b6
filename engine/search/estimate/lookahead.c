#include "search/estimate/lookahead.h"

#include <stdlib.h>
#include <string.h>

#include "search/core/moves.h"
#include "search/core/table.h"
#include "search/estimate/evaluate.h"
#include "search/estimate/shortlist.h"

enum {
    INFINITE = 1 << 18,
    MAX_DEPTH = 60,
    ENDLESS = 63, /* the depth of a result that met no horizon */
    MOVE_ROOM = 16 * 1024,
    MOVES_PER_NODE = 16, /* listing this many is as much work as playing one */
    LONG_SHOTS = 4,      /* root moves that are searched however poor they look */
    SORTED_MOVES = 8,    /* after these, a cut-off is too unlikely to be worth sorting for */
};

typedef struct {
    Undo played; /* the move being searched */
    int gain;    /* its points, and at the root its appeal */
    int16_t *moves;
    int count, next;
    int depth, alpha, beta, best, best_move;
    uint64_t horizons_before;
    bool raised_alpha;
} Frame;

struct Lookahead {
    Position position;
    Table table;
    Shortlist shortlist;
    uint64_t seed;
    bool root_is_calm; /* no point is on offer, and the mover has no spare turn */
    RootMoves root;
    int lead, depth, value, ply;
    bool finished;
    uint64_t nodes, horizons;
    int first_values[MAX_MOVES];
    unsigned history[2 * GRID_CELLS];
    Frame frames[SOS_MAX_CELLS + 1];
    int16_t moves[MOVE_ROOM]; /* those of the root first */
};

/* ---- The table. A payload is the value, then the move, the depth and two flags. ---- */

typedef struct {
    int value, move, depth;
    bool at_least, at_most;
} Entry;

static Key make_key(const Lookahead *lookahead) {
    const Position *position = &lookahead->position;
    int passes = position->counts[CELL_DEAD] & (position->per_line ? 255 : 1);
    Key key = {{position->hash}, (uint32_t)((position->turns & 255) << 8 | passes), 0};
    key_seal(&key, &lookahead->table);
    return key;
}

static Entry probe(const Lookahead *lookahead) {
    Key key = make_key(lookahead);
    uint64_t bits;
    if (!table_find(&lookahead->table, &key, &bits)) return (Entry){.move = NO_MOVE};
    return (Entry){(int)(bits & 0xFFFFF) - INFINITE, (int)(bits >> 20 & 0x7FF),
                   (int)(bits >> 31 & 63), bits >> 37 & 1, bits >> 38 & 1};
}

static void store(Lookahead *lookahead, const Frame *frame) {
    Key key = make_key(lookahead);
    int depth = lookahead->horizons == frame->horizons_before ? ENDLESS : frame->depth;
    uint64_t bits = (uint64_t)(frame->best + INFINITE) | (uint64_t)max(frame->best_move, 0) << 20 |
                    (uint64_t)depth << 31 | (uint64_t)frame->raised_alpha << 37 |
                    (uint64_t)(frame->best < frame->beta) << 38;
    sos_table_store(&lookahead->table, &key, bits, bit(frame->depth));
}

/* ---- The search. It is fail-soft: a result at or below alpha is an upper bound, one at or above
 * beta is a lower bound, and one between them is the estimate itself. ---- */

static void raise_best(Frame *frame, int value) {
    frame->best = value;
    frame->raised_alpha |= value > frame->alpha;
    frame->alpha = max(frame->alpha, value);
}

/* Returns true with a value, or else fills in the frame for a search of its moves. */
static bool enter(Lookahead *lookahead, Frame *frame, int *value) {
    /* 1. The game may be decided. */
    Position *position = &lookahead->position;
    bool taking = position->counts[CELL_SCORING];
    *value = taking ? SIMPLE_WIN : 0;
    if (!position_live_lines(position) || (taking && position->simple)) return true;
    if (!taking) {
        /* 2. Stop at the horizon, which never falls within a chain. */
        *value =
            sos_evaluate(position, sos_shortlist_tempo_offers(&lookahead->shortlist, position));
        /* The room must also last for a chain through every cell, at two moves a ply. */
        if (!frame->depth || frame->moves - lookahead->moves > MOVE_ROOM - 3 * MAX_MOVES) {
            lookahead->horizons++;
            return true;
        }
        /* 3. The table may have the value, or at least a move to try first. */
        Entry entry = probe(lookahead);
        if (entry.depth >= frame->depth && (entry.at_least || entry.value <= frame->alpha) &&
            (entry.at_most || entry.value >= frame->beta)) {
            lookahead->horizons += entry.depth != ENDLESS;
            *value = entry.value;
            return true;
        }
        frame->best_move = entry.move;
        /* 4. With no quiet move left, some offer loses just the stakes, shortlisted or not. */
        bool can_pass = position->counts[CELL_DEAD] & 1;
        if (!position->counts[CELL_SAFE] && !can_pass && position->turns == 1)
            raise_best(frame, -sos_evaluate_stakes(position));
    }
    /* 5. List the moves. */
    frame->count =
        sos_shortlist_moves(&lookahead->shortlist, position, frame->moves, &lookahead->nodes);
    int listed = taking ? 2 * position->counts[CELL_SCORING] : frame->count;
    lookahead->nodes += (uint64_t)(listed / MOVES_PER_NODE);
    if (frame->best > -INFINITE) *value = frame->best;
    return !frame->count;
}

static bool is_sacrifice(const Lookahead *lookahead, int move) {
    const Position *position = &lookahead->position;
    return lookahead->root_is_calm && position->counts[CELL_TRAP] < position->empties &&
           position_offers(position, move);
}

static void back_up_root(Lookahead *lookahead, Frame *root, int value) {
    int index = root->next - 1;
    int place = value > root->best ? 0 : index;
    if (root->depth == 1) {
        /* The first pass keeps its window open, and so can sort the moves. It sees too little of a
         * chain to trust an offer, which must wait for a deeper pass to beat a quiet move. */
        if (index && is_sacrifice(lookahead, root->played.move) && value > root->best) {
            value = root->best;
            lookahead->horizons++;
        }
        place = sos_moves_insert_sorted(root->moves, lookahead->first_values, index, value);
    } else {
        root->alpha = max(root->alpha, value);
        sos_moves_bring_forward(root->moves, index, place);
    }
    root->best = max(root->best, value);
    if (!place) lookahead->value = value - root->gain + root->played.points * POINT;
}

static void back_up(Lookahead *lookahead, Frame *frame, int child_value) {
    Position *position = &lookahead->position;
    int value = frame->gain + (position->mover == frame->played.mover ? child_value : -child_value);
    sos_position_undo(position, frame->played);
    if (frame == lookahead->frames) {
        back_up_root(lookahead, frame, value);
    } else if (value > frame->best) {
        raise_best(frame, value);
        frame->best_move = frame->played.move;
        if (value >= frame->beta) lookahead->history[frame->played.move] += (unsigned)frame->depth;
    }
}

/* The table's move comes first, and then those that have caused the most cut-offs. */
static void sort_next_move(const Lookahead *lookahead, Frame *frame) {
    int pick = frame->next;
    for (int i = pick; i < frame->count; i++) {
        if (!frame->next && frame->moves[i] == frame->best_move) {
            pick = i;
            break;
        }
        if (lookahead->history[frame->moves[i]] > lookahead->history[frame->moves[pick]]) pick = i;
    }
    sos_moves_bring_forward(frame->moves, pick, frame->next);
}

/* What a root move that has just been played is worth, apart from what the search finds. */
static int root_appeal(const Lookahead *lookahead, int move) {
    const Position *position = &lookahead->position;
    if (!lookahead->root_is_calm) return 0;
    int appeal = lookahead->lead <= 0 ? sos_evaluate_sharpness(position) : 0;
    if (position->counts[CELL_SCORING]) return appeal;
    return appeal + random_below(&(Random){lookahead->seed + (uint64_t)move}, JITTER);
}

/* The first pass skips nothing, since all the moves may be hopeless and one must be played. */
static bool skips_root_move(Lookahead *lookahead, const Frame *root, int move) {
    return lookahead->root_is_calm &&
           sos_shortlist_is_hopeless(&lookahead->shortlist, &lookahead->position, move,
                                     &lookahead->nodes) &&
           root->depth > 1 && root->next > LONG_SHOTS;
}

static void search_next_move(Lookahead *lookahead, Frame *frame) {
    Position *position = &lookahead->position;
    bool at_root = !lookahead->ply;
    bool in_chain = !at_root && position->counts[CELL_SCORING];
    if (!at_root && !in_chain && frame->next < SORTED_MOVES) sort_next_move(lookahead, frame);
    int move = frame->moves[frame->next++];
    if (at_root && skips_root_move(lookahead, frame, move)) return;
    frame->played = sos_position_play(position, move);
    lookahead->nodes++;
    int gain = frame->played.points * POINT;
    if (at_root) gain += root_appeal(lookahead, move);
    frame->gain = gain;
    bool again = position->mover == frame->played.mover;
    frame[1] = (Frame){.moves = frame->moves + (at_root ? lookahead->root.count : frame->count),
                       .depth = frame->depth - !in_chain, /* a chain is part of its offer */
                       .alpha = again ? frame->alpha - gain : gain - frame->beta,
                       .beta = again ? frame->beta - gain : gain - frame->alpha,
                       .best = -INFINITE,
                       .horizons_before = lookahead->horizons};
    int value;
    if (enter(lookahead, frame + 1, &value))
        back_up(lookahead, frame, value);
    else
        lookahead->ply++;
}

static void begin_pass(Lookahead *lookahead) {
    lookahead->frames[0] = (Frame){.moves = lookahead->moves,
                                   .count = lookahead->root.worth_searching,
                                   .depth = ++lookahead->depth,
                                   .alpha = -INFINITE,
                                   .beta = INFINITE,
                                   .best = -INFINITE};
    lookahead->horizons = 0;
}

bool sos_lookahead_run(Lookahead *lookahead, uint64_t *nodes, uint64_t limit) {
    lookahead->nodes = *nodes;
    while (!lookahead->finished && lookahead->nodes < limit) {
        Frame *frame = &lookahead->frames[lookahead->ply];
        if (frame->next < frame->count && frame->best < frame->beta) {
            search_next_move(lookahead, frame);
        } else if (lookahead->ply) {
            if (!lookahead->position.counts[CELL_SCORING]) store(lookahead, frame);
            back_up(lookahead, &lookahead->frames[--lookahead->ply], frame->best);
        } else {
            lookahead->finished = lookahead->depth == MAX_DEPTH || !lookahead->horizons;
            begin_pass(lookahead);
        }
    }
    *nodes = lookahead->nodes;
    return lookahead->finished;
}

Lookahead *sos_lookahead_new(const Position *position, int first_move, Random random,
                             size_t table_bytes) {
    Lookahead *lookahead = calloc(1, sizeof *lookahead);
    if (!lookahead) return NULL;
    if (!sos_table_init(&lookahead->table, 64, table_bytes)) {
        sos_lookahead_free(lookahead);
        return NULL;
    }
    lookahead->position = *position;
    lookahead->root = sos_shortlist_root(position, first_move, &random, lookahead->moves);
    lookahead->seed = scramble(random.state);
    lookahead->root_is_calm = !position->counts[CELL_SCORING] && position->turns == 1;
    lookahead->lead = sos_position_lead(position, position->mover);
    begin_pass(lookahead);
    return lookahead;
}

void sos_lookahead_free(Lookahead *lookahead) {
    if (!lookahead) return;
    sos_table_free(&lookahead->table);
    free(lookahead);
}

int sos_lookahead_moves(const Lookahead *lookahead, int16_t *moves) {
    memcpy(moves, lookahead->moves, (size_t)lookahead->root.count * sizeof *moves);
    return lookahead->root.count;
}

int sos_lookahead_value(const Lookahead *lookahead) {
    return lookahead->value;
}
