#include "search/shortlist.h"

#include <string.h>

#include "search/evaluate.h"

/* With more safe cells than these, the count of quiet moves is out of sight. */
enum { COUNTABLE_SAFE = 6 };

void sos_moves_bring_forward(int16_t *moves, int from, int to) {
    int16_t move = moves[from];
    memmove(moves + to + 1, moves + to, (size_t)(from - to) * sizeof *moves);
    moves[to] = move;
}

int sos_moves_file_by_value(int16_t *moves, int *values, int index, int value) {
    int place = index;
    for (; place && values[place - 1] < value; place--)
        values[place] = values[place - 1];
    values[place] = value;
    sos_moves_bring_forward(moves, index, place);
    return place;
}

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
    return field->counts[CELL_SAFE] <= (field->simple ? 0 : COUNTABLE_SAFE);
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
int sos_shortlist_screen(Shortlist *shortlist, Field *field, int offer) {
    Chain chain = sos_chain_follow(field);
    bool may_pass_back = chain.keeps_control || (chain.forks && field->counts[CELL_SAFE]);
    shortlist->hopeless[offer] = may_pass_back || (chain.points - 1) * POINT > chain.stakes;
    return chain.length;
}

/* With points on offer the mover follows the chain, and may spoil its last point. */
static int list_chain_moves(const Field *field, int16_t *moves) {
    int move = sos_chain_move(field);
    int rival = move_rival(move);
    moves[0] = (int16_t)move;
    moves[1] = (int16_t)rival;
    return field->counts[CELL_SCORING] == 1 && !field_offers(field, rival) ? 2 : 1;
}

static int list_offers(const Shortlist *shortlist, const Field *field, CellKind kind,
                       int16_t *moves) {
    int16_t cells[SOS_MAX_CELLS];
    int count = 0;
    for (int i = sos_field_cells(field, kind, cells); i--;)
        for (int move = move_at(cells[i], END); move <= move_at(cells[i], MIDDLE); move++)
            if (field_offers(field, move) && (field->turns > 1 || !shortlist->hopeless[move]))
                moves[count++] = (int16_t)move;
    return count;
}

int sos_shortlist_moves(const Shortlist *shortlist, const Field *field, int16_t *moves) {
    if (field->counts[CELL_SCORING]) return list_chain_moves(field, moves);
    int count = sos_field_quiet_moves(field, moves);
    int passes = field->counts[CELL_DEAD];
    if (field->per_line ? passes : passes & 1)
        moves[count++] = (int16_t)move_at(sos_field_first(field, CELL_DEAD), END);
    if (field->simple) return count;
    count += list_offers(shortlist, field, CELL_SAFE, moves + count);
    return count + list_offers(shortlist, field, CELL_FROZEN, moves + count);
}
