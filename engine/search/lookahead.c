#include "search/lookahead.h"

#include <stdlib.h>
#include <string.h>

#include "search/evaluate.h"
#include "search/table.h"

enum {
    INFINITE = 1 << 18,
    MAX_DEPTH = 60,
    ENDLESS = 63, /* the depth of a result that met no horizon */
    MOVE_ROOM = 16 * 1024,
    JITTER = 4,
    LONG_SHOTS = 4, /* root moves that are searched however poor they look */
};

typedef struct {
    Played played; /* the move being searched */
    int16_t *moves;
    int count, next;
    int depth, alpha, beta, best, best_move;
    uint64_t horizons_before;
    bool raised_alpha;
} Frame;

struct Lookahead {
    Field field;
    Table table;
    Random random;
    int sharp_for;
    int count, depth, value, ply;
    bool finished, screening;
    uint64_t nodes, horizons;
    int first_values[FIELD_MAX_MOVES];
    bool hopeless[2 * FIELD_CELLS]; /* offers that give up control where the search starts */
    int history[2 * FIELD_CELLS];
    Frame frames[SOS_MAX_CELLS + 1];
    int16_t moves[MOVE_ROOM]; /* those of the root first */
};

/* ---- The table. A payload is the value, then the move, the depth and two flags. ---- */

typedef struct {
    int value, move, depth;
    bool at_least, at_most;
} Memory;

static Key make_key(const Lookahead *lookahead) {
    const Field *field = &lookahead->field;
    int passes = field->counts[CELL_DEAD] & (field->per_line ? 255 : 1);
    Key key = {
        {field->hash}, (uint32_t)((field->turns & 255) << 9 | passes << 1 | field->mover), 0};
    key_seal(&key, &lookahead->table);
    return key;
}

static Memory recall(const Lookahead *lookahead) {
    Key key = make_key(lookahead);
    uint64_t bits;
    if (!table_find(&lookahead->table, &key, &bits)) return (Memory){.move = NO_MOVE};
    return (Memory){(int)(bits & 0xFFFFF) - INFINITE, (int)(bits >> 20 & 0x7FF),
                    (int)(bits >> 31 & 63), bits >> 37 & 1, bits >> 38 & 1};
}

static void remember(Lookahead *lookahead, const Frame *frame) {
    Key key = make_key(lookahead);
    int depth = lookahead->horizons == frame->horizons_before ? ENDLESS : frame->depth;
    uint64_t bits = (uint64_t)(frame->best + INFINITE) | (uint64_t)frame->best_move << 20 |
                    (uint64_t)depth << 31 | (uint64_t)frame->raised_alpha << 37 |
                    (uint64_t)(frame->best < frame->beta) << 38;
    sos_table_store(&lookahead->table, &key, bits, bit(frame->depth));
}

/* ---- Moves ---- */

/* With points on offer the mover follows the chain, and may spoil its last point. */
static int list_chain_moves(const Field *field, int16_t *moves) {
    int move = sos_chain_move(field);
    int rival = move_rival(move);
    moves[0] = (int16_t)move;
    moves[1] = (int16_t)rival;
    return field->counts[CELL_SCORING] == 1 && !field_offers(field, rival) ? 2 : 1;
}

static int list_offers(const Lookahead *lookahead, CellKind kind, int16_t *moves) {
    int16_t cells[SOS_MAX_CELLS];
    int count = 0;
    for (int i = sos_field_cells(&lookahead->field, kind, cells); i--;)
        for (int move = move_at(cells[i], END); move <= move_at(cells[i], MIDDLE); move++)
            if (field_offers(&lookahead->field, move) && !lookahead->hopeless[move])
                moves[count++] = (int16_t)move;
    return count;
}

static int list_moves(const Lookahead *lookahead, int16_t *moves) {
    const Field *field = &lookahead->field;
    int count = sos_field_quiet_moves(field, moves);
    int passes = field->counts[CELL_DEAD];
    if (field->per_line ? passes : passes & 1)
        moves[count++] = (int16_t)move_at(sos_field_first(field, CELL_DEAD), END);
    if (field->simple) return count;
    count += list_offers(lookahead, CELL_SAFE, moves + count);
    return count + list_offers(lookahead, CELL_FROZEN, moves + count);
}

static bool ignores_points(const Field *field, int move) {
    return field->counts[CELL_SCORING] && field->turns == 1 && !field_points(field, move) &&
           !field_points(field, move_rival(move));
}

static void bring_forward(int16_t *moves, int from, int to) {
    int16_t move = moves[from];
    memmove(moves + to + 1, moves + to, (size_t)(from - to) * sizeof *moves);
    moves[to] = move;
}

/* The remembered move comes first, and then those that have caused the most cut-offs. */
static int pick_move(const Lookahead *lookahead, Frame *frame) {
    int pick = frame->next;
    for (int i = pick; lookahead->ply && i < frame->count && frame->next < 8; i++) {
        if (!frame->next && frame->moves[i] == frame->best_move) {
            pick = i;
            break;
        }
        if (lookahead->history[frame->moves[i]] > lookahead->history[frame->moves[pick]]) pick = i;
    }
    bring_forward(frame->moves, pick, frame->next);
    return frame->moves[frame->next++];
}

/* ---- The search. Each value is fail-soft: a bound where it lies outside the window. ---- */

/* Returns true with a value, or else fills in the frame for a search of its moves. */
static bool enter(Lookahead *lookahead, Frame *frame, int *value) {
    Field *field = &lookahead->field;
    bool taking = field->counts[CELL_SCORING];
    *value = taking ? SIMPLE_WIN : 0;
    if (!field_live_lines(field) || (taking && field->simple)) return true;
    frame->best_move = NO_MOVE;
    if (taking) {
        frame->count = list_chain_moves(field, frame->moves);
        return false;
    }
    *value = sos_evaluate(field, lookahead->sharp_for);
    if (frame->depth <= 0 ||
        frame->moves + 2 * FIELD_MAX_MOVES + 2 > lookahead->moves + MOVE_ROOM) {
        lookahead->horizons++;
        return true;
    }
    Memory memory = recall(lookahead);
    if (memory.depth >= frame->depth && (memory.at_least || memory.value <= frame->alpha) &&
        (memory.at_most || memory.value >= frame->beta)) {
        lookahead->horizons += memory.depth != ENDLESS;
        *value = memory.value;
        return true;
    }
    frame->best_move = memory.move;
    frame->count = list_moves(lookahead, frame->moves);
    /* With no quiet move left, the mover can always give up control. */
    if (!field->counts[CELL_SAFE] && !(field->counts[CELL_DEAD] & 1)) {
        frame->best = *value;
        frame->best_move = max(frame->best_move, 0);
        frame->raised_alpha = *value > frame->alpha;
        frame->alpha = max(frame->alpha, *value);
    }
    return !frame->count;
}

static void hear_root_value(Lookahead *lookahead, Frame *root, int value) {
    int index = root->next - 1;
    int place = value > root->best ? 0 : index;
    if (root->depth == 1) {
        /* The first pass has exact values for all moves, and sorts them. Jitter varies the play. */
        int *values = lookahead->first_values;
        int rank = value + random_below(&lookahead->random, JITTER);
        for (place = index; place && values[place - 1] < rank; place--)
            values[place] = values[place - 1];
        values[place] = rank;
    } else {
        root->alpha = max(root->alpha, value);
    }
    root->best = max(root->best, value);
    if (!place) lookahead->value = value;
    bring_forward(root->moves, index, place);
}

static void hear_value(Lookahead *lookahead, Frame *frame, int child_value) {
    Field *field = &lookahead->field;
    bool again = field->mover == frame->played.mover;
    int value = frame->played.points * POINT + (again ? child_value : -child_value);
    if (field->simple && frame->played.points) value = SIMPLE_WIN + JITTER;
    sos_field_undo(field, frame->played);
    if (frame == lookahead->frames) {
        hear_root_value(lookahead, frame, value);
    } else if (value > frame->best) {
        frame->best = value;
        frame->best_move = frame->played.move;
        frame->raised_alpha |= value > frame->alpha;
        frame->alpha = max(frame->alpha, value);
        if (value >= frame->beta) lookahead->history[frame->played.move] += frame->depth;
    }
}

/* In the first pass, notes an offer that hands over control, or more points than control is worth.
 * Deeper plies leave it out. */
static void screen_offer(Lookahead *lookahead, Played played) {
    Field *field = &lookahead->field;
    if (!lookahead->screening || field->simple || !field->counts[CELL_SCORING]) return;
    Chain chain = sos_chain_follow(field);
    lookahead->nodes += (uint64_t)chain.length;
    lookahead->hopeless[played.move] =
        (chain.keeps_control || chain.points * POINT > chain.stakes + POINT);
}

static bool is_long_shot(const Lookahead *lookahead, int move) {
    return lookahead->hopeless[move] || ignores_points(&lookahead->field, move);
}

static void search_next_move(Lookahead *lookahead, Frame *frame) {
    Field *field = &lookahead->field;
    bool taking = field->counts[CELL_SCORING];
    int move = taking ? frame->moves[frame->next++] : pick_move(lookahead, frame);
    if (!lookahead->ply && frame->depth > 1 && frame->next > LONG_SHOTS &&
        is_long_shot(lookahead, move))
        return;
    frame->played = sos_field_play(field, move);
    lookahead->nodes++;
    if (!lookahead->ply && frame->depth == 1) screen_offer(lookahead, frame->played);
    int gain = frame->played.points * POINT;
    bool again = field->mover == frame->played.mover;
    Frame *child = frame + 1;
    bool is_free = taking && lookahead->ply; /* a chain is part of the move that offered it */
    *child = (Frame){.moves = frame->moves + frame->count,
                     .depth = max(frame->depth - !is_free, 0),
                     .alpha = again ? frame->alpha - gain : gain - frame->beta,
                     .beta = again ? frame->beta - gain : gain - frame->alpha,
                     .best = -INFINITE,
                     .horizons_before = lookahead->horizons};
    int value;
    if (enter(lookahead, child, &value))
        hear_value(lookahead, frame, value);
    else
        lookahead->ply++;
}

static void begin_pass(Lookahead *lookahead) {
    lookahead->frames[0] = (Frame){.moves = lookahead->moves,
                                   .count = lookahead->count,
                                   .depth = lookahead->depth + 1,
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
            if (!lookahead->field.counts[CELL_SCORING]) remember(lookahead, frame);
            hear_value(lookahead, &lookahead->frames[--lookahead->ply], frame->best);
        } else {
            lookahead->finished = ++lookahead->depth == MAX_DEPTH || !lookahead->horizons;
            begin_pass(lookahead);
        }
    }
    *nodes = lookahead->nodes;
    return lookahead->finished;
}

/* Shuffled, but with `first` and then the likely moves in front, in case time is short. */
static void list_root_moves(Lookahead *lookahead, int first) {
    const Field *field = &lookahead->field;
    int16_t *moves = lookahead->moves;
    int legal = sos_field_legal_moves(field, moves);
    bool has_pass = !field->tallies[move_cell(first)];
    for (int i = 0; i < legal; i++) {
        int pick = i + random_below(&lookahead->random, legal - i);
        int16_t move = moves[pick];
        moves[pick] = moves[i];
        bool is_pass = !field->tallies[move_cell(move)];
        if (move != first && !(is_pass && has_pass)) moves[lookahead->count++] = move;
        has_pass |= is_pass;
    }
    for (int i = 0, front = 0; i < lookahead->count; i++)
        if (field->counts[CELL_SCORING] ? !ignores_points(field, moves[i])
                                        : !field_offers(field, moves[i]))
            bring_forward(moves, i, front++);
    moves[lookahead->count] = (int16_t)first;
    bring_forward(moves, lookahead->count++, 0);
}

Lookahead *sos_lookahead_new(const Field *field, int first_move, Random random,
                             size_t table_bytes) {
    Lookahead *lookahead = calloc(1, sizeof *lookahead);
    if (!lookahead) return NULL;
    if (!sos_table_init(&lookahead->table, 64, table_bytes)) {
        sos_lookahead_free(lookahead);
        return NULL;
    }
    lookahead->field = *field;
    lookahead->random = random;
    lookahead->screening = !field->counts[CELL_SCORING] && field->turns == 1;
    lookahead->sharp_for = sos_field_lead(field, field->mover) <= 0 ? field->mover : -1;
    list_root_moves(lookahead, first_move);
    begin_pass(lookahead);
    return lookahead;
}

void sos_lookahead_free(Lookahead *lookahead) {
    if (!lookahead) return;
    sos_table_free(&lookahead->table);
    free(lookahead);
}

const int16_t *sos_lookahead_moves(const Lookahead *lookahead, int *count) {
    *count = lookahead->count;
    return lookahead->moves;
}

int sos_lookahead_value(const Lookahead *lookahead) {
    return lookahead->value;
}

int sos_lookahead_depth(const Lookahead *lookahead) {
    return lookahead->depth;
}
