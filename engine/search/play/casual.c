#include "search/play/casual.h"

#include <stdlib.h>

enum { NEARBY = 2 };

/* The points that the mover makes by taking whatever is on offer, in any order. */
static int points_on_offer(Field *field) {
    Played chain[SOS_MAX_CELLS];
    int length = 0;
    int points = 0;
    while (field->counts[CELL_SCORING]) {
        int move = move_at(sos_field_first(field, CELL_SCORING), END);
        if (field_points(field, move_rival(move)) > field_points(field, move)) move++;
        chain[length] = sos_field_play(field, move);
        points += chain[length++].points;
    }
    while (length)
        sos_field_undo(field, chain[--length]);
    return points;
}

/* Among a sample of the moves, the one that starts the longest chain (sign 1) or the shortest. */
static int move_by_chain(Field *field, int16_t *moves, int count, int sign, Random *random) {
    int best = NO_MOVE;
    int best_worth = 0;
    for (int tried = 0; count && tried < GREEDY_OFFERS_TRIED; tried++) {
        int pick = random_below(random, count);
        int move = moves[pick];
        moves[pick] = moves[--count];
        Played played = sos_field_play(field, move);
        int worth = sign * (played.points + points_on_offer(field));
        sos_field_undo(field, played);
        if (best == NO_MOVE || worth > best_worth) {
            best = move;
            best_worth = worth;
        }
    }
    return best;
}

static int richest_move(const Field *field, const int16_t *moves, int count, Random *random) {
    int start = random_below(random, count);
    int best = moves[start];
    for (int i = 1; i < count; i++) {
        int move = moves[(start + i) % count];
        if (field_points(field, move) > field_points(field, best)) best = move;
    }
    return best;
}

int sos_greedy_move(Field *field, Random *random) {
    int16_t moves[FIELD_MAX_MOVES];
    int count = sos_field_scoring_moves(field, moves);
    if (count) return richest_move(field, moves, count, random);
    count = sos_field_quiet_moves(field, moves);
    int passes = field->counts[CELL_DEAD];
    if (count + passes) {
        int pick = random_below(random, count + passes);
        if (pick < count) return moves[pick];
        return move_at(sos_field_first(field, CELL_DEAD), random_below(random, 2));
    }
    count = sos_field_legal_moves(field, moves);
    return move_by_chain(field, moves, count, field->turns > 1 ? 1 : -1, random);
}

static bool is_near(int move, int last_move) {
    if (last_move == NO_MOVE) return true;
    int a = move_cell(move);
    int b = move_cell(last_move);
    return abs(field_column(a) - field_column(b)) <= NEARBY &&
           abs(field_row(a) - field_row(b)) <= NEARBY;
}

/* Does the player notice any live line that wants the move and `others` more? */
static bool notices(const Field *field, int move, int others, const int *percents, Random *random) {
    LiveLine lines[FIELD_MAX_LINES];
    for (int i = sos_field_lines_wanting(field, move, lines); i--;)
        if (lines[i].count == others && random_chance(random, percents[lines[i].direction]))
            return true;
    return false;
}

static int noticed_points(const Field *field, const Eyesight *eyesight, int last_move,
                          Random *random) {
    int16_t moves[FIELD_MAX_MOVES];
    int count = sos_field_scoring_moves(field, moves);
    int seen = 0;
    for (int i = 0; i < count; i++)
        if (notices(field, moves[i], 0, eyesight->points, random) &&
            (is_near(moves[i], last_move) || random_chance(random, eyesight->far_away)))
            moves[seen++] = moves[i];
    return seen ? richest_move(field, moves, seen, random) : NO_MOVE;
}

int sos_casual_move(Field *field, const Eyesight *eyesight, int last_move, Random *random) {
    int move = noticed_points(field, eyesight, last_move, random);
    if (move != NO_MOVE) return move;
    int16_t moves[FIELD_MAX_MOVES];
    for (int count = sos_field_legal_moves(field, moves); count;) {
        int pick = random_below(random, count);
        if (!is_near(moves[pick], last_move)) pick = random_below(random, count);
        move = moves[pick];
        if (!notices(field, move, 1, eyesight->offers, random)) return move;
        moves[pick] = moves[--count];
    }
    return sos_greedy_move(field, random);
}
