#include "search/estimate/shortlist.h"

#include "search/core/moves.h"
#include "search/estimate/chain.h"
#include "search/estimate/evaluate.h"

enum {
    SAFE_IN_SIGHT = 6,  /* with more safe cells, the lookahead cannot see the last quiet move */
    CELLS_PER_NODE = 4, /* checking their surroundings is as much work as playing a move */
};

static bool ignores_points(const Position *position, int move) {
    return position->counts[CELL_SCORING] && position->turns == 1 &&
           !position_answers_offer(position, move);
}

static bool is_likely(const Position *position, int move) {
    return position->counts[CELL_SCORING] ? !ignores_points(position, move)
                                          : !position_offers(position, move);
}

/* Among hundreds of unlikely moves, one always looks good by a fault of the estimate. So points are
 * never ignored, and none is offered until the end of the race is within sight. */
static bool wants_unlikely_moves(const Position *position) {
    if (position->turns > 1) return true;
    if (position->counts[CELL_SCORING]) return false;
    return position->counts[CELL_SAFE] <= (position->simple ? 0 : SAFE_IN_SIGHT);
}

RootMoves sos_shortlist_root(const Position *position, int first, Random *random, int16_t *moves) {
    int legal = sos_position_legal_moves(position, moves);
    int count = 0;
    bool has_pass = position_is_pass(position, first);
    for (int i = 0; i < legal; i++) {
        int pick = i + random_below(random, legal - i);
        int16_t move = moves[pick];
        moves[pick] = moves[i];
        if (move != first && !(position_is_pass(position, move) && has_pass)) moves[count++] = move;
        has_pass |= position_is_pass(position, move);
    }
    int likely = 0;
    for (int i = 0; i < count; i++)
        if (is_likely(position, moves[i])) sos_moves_bring_forward(moves, i, likely++);
    moves[count] = (int16_t)first;
    sos_moves_bring_forward(moves, count, 0);
    return (RootMoves){count + 1, (wants_unlikely_moves(position) ? count : likely) + 1};
}

/* An offer is made to pass the move to the opponent. It fails if the opponent can pass it back, or
 * if it gives away more than is left to play for. */
static void screen_offer(Shortlist *shortlist, Position *position, int offer, uint64_t *nodes) {
    Undo played = sos_position_play(position, offer);
    Chain chain = sos_chain_follow(position);
    bool may_pass_back = chain.keeps_control || (chain.forks && position->counts[CELL_SAFE]);
    sos_position_undo(position, played);
    *nodes += 1 + (uint64_t)chain.length;

    Screening *screening = &shortlist->screenings[move_cell(offer)];
    int letter = move_letter(offer);
    screening->hopeless[letter] =
        may_pass_back || chain.runs_away || (chain.points - 1) * POINT > chain.stakes;
    bool gains_tempo = !screening->hopeless[letter] && 2 * chain.points * POINT <= chain.stakes;
    if (gains_tempo && !screening->is_listed[letter]) {
        screening->is_listed[letter] = true;
        shortlist->tempo_offers[shortlist->tempo_count++] = (int16_t)offer;
    }
}

static uint32_t surroundings_of(const Position *position, int cell) {
    uint32_t hash = 0;
    for (int direction = 0; direction < position->directions; direction++) {
        for (int distance = -2; distance <= 2; distance++) {
            int near = cell + distance * direction_step(direction);
            if (position->letters[near] == EMPTY) hash = hash * 31 + position->tallies[near];
        }
    }
    return hash ? hash : 1;
}

static const Screening *screen_cell(Shortlist *shortlist, Position *position, int cell,
                                    uint64_t *nodes) {
    Screening *screening = &shortlist->screenings[cell];
    uint32_t surroundings = surroundings_of(position, cell);
    if (screening->surroundings == surroundings) return screening;
    screening->surroundings = surroundings;
    for (int letter = END; letter <= MIDDLE; letter++) {
        screening->hopeless[letter] = false;
        if (position_offers(position, move_at(cell, letter)))
            screen_offer(shortlist, position, move_at(cell, letter), nodes);
    }
    return screening;
}

bool sos_shortlist_is_hopeless(Shortlist *shortlist, Position *position, int move,
                               uint64_t *nodes) {
    return !position->simple && position_offers(position, move) &&
           screen_cell(shortlist, position, move_cell(move), nodes)->hopeless[move_letter(move)];
}

int sos_shortlist_tempo_offers(const Shortlist *shortlist, const Position *position) {
    int count = 0;
    for (int i = 0; i < shortlist->tempo_count; i++) {
        int move = shortlist->tempo_offers[i];
        count += position->letters[move_cell(move)] == EMPTY && position_offers(position, move);
    }
    return count;
}

/* With points on offer the mover follows the chain, and may spoil its last point. */
static int list_chain_moves(const Position *position, int16_t *moves) {
    int move = sos_chain_move(position);
    int spoiler = move_other_letter(move);
    moves[0] = (int16_t)move;
    moves[1] = (int16_t)spoiler;
    return position->counts[CELL_SCORING] == 1 && !position_offers(position, spoiler) ? 2 : 1;
}

/* With a spare turn, an offer is the mover's own to take, and none is hopeless. */
static int list_offers(Shortlist *shortlist, Position *position, CellKind kind, int16_t *moves,
                       uint64_t *nodes) {
    int16_t cells[SOS_MAX_CELLS];
    int count = 0;
    *nodes += (uint64_t)(position->counts[kind] / CELLS_PER_NODE);
    for (int i = sos_position_cells(position, kind, cells); i--;) {
        const Screening *screening = NULL;
        for (int move = move_at(cells[i], END); move <= move_at(cells[i], MIDDLE); move++) {
            if (!position_offers(position, move)) continue;
            if (!screening && position->turns == 1)
                screening = screen_cell(shortlist, position, cells[i], nodes);
            if (!screening || !screening->hopeless[move_letter(move)])
                moves[count++] = (int16_t)move;
        }
    }
    return count;
}

int sos_shortlist_moves(Shortlist *shortlist, Position *position, int16_t *moves, uint64_t *nodes) {
    if (position->counts[CELL_SCORING]) return list_chain_moves(position, moves);
    int count = sos_position_quiet_moves(position, moves);
    int passes = position->counts[CELL_DEAD];
    if (position->per_line ? passes : passes & 1) moves[count++] = (int16_t)position_pass(position);
    if (position->simple) return count;
    count += list_offers(shortlist, position, CELL_SAFE, moves + count, nodes);
    return count + list_offers(shortlist, position, CELL_TRAP, moves + count, nodes);
}
