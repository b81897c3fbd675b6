#include "search/estimate/shortlist.h"

#include "search/core/moves.h"
#include "search/estimate/chain.h"
#include "search/estimate/evaluate.h"

enum {
    SAFE_IN_SIGHT = 6,  /* with more safe cells, the lookahead cannot see the last quiet move */
    CELLS_PER_NODE = 4, /* checking their surroundings is as much work as playing a move */
};

static bool ignores_points(const Field *field, int move) {
    return field->counts[CELL_SCORING] && field->turns == 1 && !field_points(field, move) &&
           !field_points(field, move_rival(move));
}

static bool is_likely(const Field *field, int move) {
    return field->counts[CELL_SCORING] ? !ignores_points(field, move) : !field_offers(field, move);
}

/* Among hundreds of unlikely moves, one always looks good by a fault of the estimate. So points are
 * never ignored, and none is offered until the count of quiet moves is within sight. */
static bool wants_unlikely_moves(const Field *field) {
    if (field->turns > 1) return true;
    if (field->counts[CELL_SCORING]) return false;
    return field->counts[CELL_SAFE] <= (field->simple ? 0 : SAFE_IN_SIGHT);
}

RootMoves sos_shortlist_root(const Field *field, int first, Random *random, int16_t *moves) {
    int legal = sos_field_legal_moves(field, moves);
    int count = 0;
    bool has_pass = field_is_pass(field, first);
    for (int i = 0; i < legal; i++) {
        int pick = i + random_below(random, legal - i);
        int16_t move = moves[pick];
        moves[pick] = moves[i];
        if (move != first && !(field_is_pass(field, move) && has_pass)) moves[count++] = move;
        has_pass |= field_is_pass(field, move);
    }
    int likely = 0;
    for (int i = 0; i < count; i++)
        if (is_likely(field, moves[i])) sos_moves_bring_forward(moves, i, likely++);
    moves[count] = (int16_t)first;
    sos_moves_bring_forward(moves, count, 0);
    return (RootMoves){count + 1, (wants_unlikely_moves(field) ? count : likely) + 1};
}

/* An offer is made to pass the move to the opponent. It fails if the opponent can pass it back, or
 * if it gives away more than is left to play for. */
static void screen_offer(Shortlist *shortlist, Field *field, int offer, uint64_t *nodes) {
    Played played = sos_field_play(field, offer);
    Chain chain = sos_chain_follow(field);
    bool may_pass_back = chain.keeps_control || (chain.forks && field->counts[CELL_SAFE]);
    sos_field_undo(field, played);
    *nodes += 1 + (uint64_t)chain.length;

    Screening *screening = &shortlist->screenings[move_cell(offer)];
    int letter = move_letter(offer);
    screening->hopeless[letter] =
        may_pass_back || chain.runs_away || (chain.points - 1) * POINT > chain.stakes;
    bool is_handover = !screening->hopeless[letter] && 2 * chain.points * POINT <= chain.stakes;
    if (is_handover && !screening->is_listed[letter]) {
        screening->is_listed[letter] = true;
        shortlist->handovers[shortlist->handover_count++] = (int16_t)offer;
    }
}

static uint32_t surroundings_of(const Field *field, int cell) {
    uint32_t hash = 0;
    for (int direction = 0; direction < field->directions; direction++) {
        for (int distance = -2; distance <= 2; distance++) {
            int near = cell + distance * field_step(direction);
            if (field->letters[near] == BLANK) hash = hash * 31 + field->tallies[near];
        }
    }
    return hash ? hash : 1;
}

static const Screening *screen_cell(Shortlist *shortlist, Field *field, int cell, uint64_t *nodes) {
    Screening *screening = &shortlist->screenings[cell];
    uint32_t surroundings = surroundings_of(field, cell);
    if (screening->surroundings == surroundings) return screening;
    screening->surroundings = surroundings;
    for (int letter = END; letter <= MIDDLE; letter++) {
        screening->hopeless[letter] = false;
        if (field_offers(field, move_at(cell, letter)))
            screen_offer(shortlist, field, move_at(cell, letter), nodes);
    }
    return screening;
}

bool sos_shortlist_is_hopeless(Shortlist *shortlist, Field *field, int move, uint64_t *nodes) {
    return !field->simple && field_offers(field, move) &&
           screen_cell(shortlist, field, move_cell(move), nodes)->hopeless[move_letter(move)];
}

int sos_shortlist_handovers(const Shortlist *shortlist, const Field *field) {
    int count = 0;
    for (int i = 0; i < shortlist->handover_count; i++) {
        int move = shortlist->handovers[i];
        count += field->letters[move_cell(move)] == BLANK && field_offers(field, move);
    }
    return count;
}

/* With points on offer the mover follows the chain, and may spoil its last point. */
static int list_chain_moves(const Field *field, int16_t *moves) {
    int move = sos_chain_move(field);
    int rival = move_rival(move);
    moves[0] = (int16_t)move;
    moves[1] = (int16_t)rival;
    return field->counts[CELL_SCORING] == 1 && !field_offers(field, rival) ? 2 : 1;
}

/* With a spare turn, an offer is the mover's own to take, and none is hopeless. */
static int list_offers(Shortlist *shortlist, Field *field, CellKind kind, int16_t *moves,
                       uint64_t *nodes) {
    int16_t cells[SOS_MAX_CELLS];
    int count = 0;
    *nodes += (uint64_t)(field->counts[kind] / CELLS_PER_NODE);
    for (int i = sos_field_cells(field, kind, cells); i--;) {
        const Screening *screening = NULL;
        for (int move = move_at(cells[i], END); move <= move_at(cells[i], MIDDLE); move++) {
            if (!field_offers(field, move)) continue;
            if (!screening && field->turns == 1)
                screening = screen_cell(shortlist, field, cells[i], nodes);
            if (!screening || !screening->hopeless[move_letter(move)])
                moves[count++] = (int16_t)move;
        }
    }
    return count;
}

int sos_shortlist_moves(Shortlist *shortlist, Field *field, int16_t *moves, uint64_t *nodes) {
    if (field->counts[CELL_SCORING]) return list_chain_moves(field, moves);
    int count = sos_field_quiet_moves(field, moves);
    int passes = field->counts[CELL_DEAD];
    if (field->per_line ? passes : passes & 1) moves[count++] = (int16_t)field_pass(field);
    if (field->simple) return count;
    count += list_offers(shortlist, field, CELL_SAFE, moves + count, nodes);
    return count + list_offers(shortlist, field, CELL_FROZEN, moves + count, nodes);
}
