#include "search/play/greedy.h"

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

int sos_best_offer(Position *position, int tries, Random *random) {
    int16_t moves[MAX_MOVES];
    int count = sos_position_legal_moves(position, moves);
    int sign = position->turns > 1 ? 1 : -1;
    int best = NO_MOVE;
    int best_worth = 0;
    while (count && tries--) {
        int move = moves_draw(moves, &count, random);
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
    return sos_best_offer(position, GREEDY_OFFERS_TRIED, random);
}
