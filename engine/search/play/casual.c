#include "search/play/casual.h"

#include <stdlib.h>

enum { NEARBY = 2 };

/* The points that the mover makes by taking whatever is on offer, in any order. */
static int points_on_offer(Position *position) {
    Undo chain[SOS_MAX_CELLS];
    int length = 0;
    int points = 0;
    while (position->counts[CELL_SCORING]) {
        int move = move_at(sos_position_first(position, CELL_SCORING), END);
        if (position_points(position, move_other_letter(move)) > position_points(position, move))
            move++;
        chain[length] = sos_position_play(position, move);
        points += chain[length++].points;
    }
    while (length)
        sos_position_undo(position, chain[--length]);
    return points;
}

/* Among a sample of the moves, the one that starts the longest chain (sign 1) or the shortest. */
static int move_by_chain(Position *position, int16_t *moves, int count, int sign, Random *random) {
    int best = NO_MOVE;
    int best_worth = 0;
    for (int tried = 0; count && tried < GREEDY_OFFERS_TRIED; tried++) {
        int pick = random_below(random, count);
        int move = moves[pick];
        moves[pick] = moves[--count];
        Undo played = sos_position_play(position, move);
        int worth = sign * (played.points + points_on_offer(position));
        sos_position_undo(position, played);
        if (best == NO_MOVE || worth > best_worth) {
            best = move;
            best_worth = worth;
        }
    }
    return best;
}

static int richest_move(const Position *position, const int16_t *moves, int count, Random *random) {
    int start = random_below(random, count);
    int best = moves[start];
    for (int i = 1; i < count; i++) {
        int move = moves[(start + i) % count];
        if (position_points(position, move) > position_points(position, best)) best = move;
    }
    return best;
}

int sos_greedy_move(Position *position, Random *random) {
    int16_t moves[MAX_MOVES];
    int count = sos_position_scoring_moves(position, moves);
    if (count) return richest_move(position, moves, count, random);
    count = sos_position_quiet_moves(position, moves);
    int passes = position->counts[CELL_DEAD];
    if (count + passes) {
        int pick = random_below(random, count + passes);
        if (pick < count) return moves[pick];
        return move_at(sos_position_first(position, CELL_DEAD), random_below(random, 2));
    }
    count = sos_position_legal_moves(position, moves);
    return move_by_chain(position, moves, count, position->turns > 1 ? 1 : -1, random);
}

static bool is_near(int move, int last_move) {
    if (last_move == NO_MOVE) return true;
    int a = move_cell(move);
    int b = move_cell(last_move);
    return abs(cell_column(a) - cell_column(b)) <= NEARBY &&
           abs(cell_row(a) - cell_row(b)) <= NEARBY;
}

/* Does the player notice any live line that wants the move and `others` more? */
static bool notices(const Position *position, int move, int others, const int *percents,
                    Random *random) {
    LiveLine lines[MAX_LINES_PER_MOVE];
    for (int i = sos_position_lines_wanting(position, move, lines); i--;)
        if (lines[i].count == others && random_chance(random, percents[lines[i].direction]))
            return true;
    return false;
}

static int noticed_points(const Position *position, const Eyesight *eyesight, int last_move,
                          Random *random) {
    int16_t moves[MAX_MOVES];
    int count = sos_position_scoring_moves(position, moves);
    int seen = 0;
    for (int i = 0; i < count; i++)
        if (notices(position, moves[i], 0, eyesight->points, random) &&
            (is_near(moves[i], last_move) || random_chance(random, eyesight->far_away)))
            moves[seen++] = moves[i];
    return seen ? richest_move(position, moves, seen, random) : NO_MOVE;
}

int sos_casual_move(Position *position, const Eyesight *eyesight, int last_move, Random *random) {
    int move = noticed_points(position, eyesight, last_move, random);
    if (move != NO_MOVE) return move;
    int16_t moves[MAX_MOVES];
    for (int count = sos_position_legal_moves(position, moves); count;) {
        int pick = random_below(random, count);
        if (!is_near(moves[pick], last_move)) pick = random_below(random, count);
        move = moves[pick];
        if (!notices(position, move, 1, eyesight->offers, random)) return move;
        moves[pick] = moves[--count];
    }
    return sos_greedy_move(position, random);
}
