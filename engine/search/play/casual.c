#include "search/play/casual.h"

#include <stdlib.h>

#include "search/play/greedy.h"

enum {
    NEARBY = 2, /* cells from the last move */
    /* A diagonal or a distant line gives the player this many more chances to overlook it. */
    HARDER = 2,
};

static bool is_far(int move, int last_move) {
    int a = move_cell(move);
    int b = move_cell(last_move);
    return last_move != NO_MOVE && (abs(cell_column(a) - cell_column(b)) > NEARBY ||
                                    abs(cell_row(a) - cell_row(b)) > NEARBY);
}

/* Of the live lines that want the move and `others` more, how many does the player notice? */
static int lines_seen(const Position *position, int move, int others, int misses, bool far,
                      Random *random) {
    LiveLine lines[MAX_LINES_PER_MOVE];
    int seen = 0;
    for (int i = sos_position_lines_wanting(position, move, lines); i--;) {
        bool sees = lines[i].count == others;
        bool diagonal = lines[i].direction > 1;
        for (int chances = 1 + HARDER * (diagonal + far); sees && chances; chances--)
            sees = !random_chance(random, misses);
        seen += sees;
    }
    return seen;
}

static int best_point_seen(const Position *position, int misses, int last_move, Random *random) {
    int16_t moves[MAX_MOVES];
    int best = NO_MOVE;
    int most = 0;
    for (int count = sos_position_scoring_moves(position, moves); count;) {
        int move = moves_draw(moves, &count, random);
        int seen = lines_seen(position, move, 0, misses, is_far(move, last_move), random);
        if (seen > most) {
            best = move;
            most = seen;
        }
    }
    return best;
}

/* How much is left to play for after the move. Spoiling lines would let the game drift to 0-0. */
static int liveliness(Position *position, int move) {
    Undo played = sos_position_play(position, move);
    int begun = position->lines[1] + position->lines[2];
    int worth = 2 * position->lines[0] + 3 * (begun + position->counts[CELL_TRAP]);
    sos_position_undo(position, played);
    return worth;
}

static int liveliest_harmless_move(Position *position, Habits habits, Random *random) {
    int16_t moves[MAX_MOVES];
    int count = sos_position_legal_moves(position, moves);
    int best = NO_MOVE;
    int best_worth = -1;
    for (int compared = 0; count && compared < habits.choices;) {
        int move = moves_draw(moves, &count, random);
        if (lines_seen(position, move, 1, habits.misses_offer, false, random)) continue;
        compared++;
        int worth = liveliness(position, move);
        if (worth > best_worth) {
            best = move;
            best_worth = worth;
        }
    }
    return best;
}

int sos_casual_move(Position *position, Habits habits, int last_move, Random *random) {
    int move = best_point_seen(position, habits.misses_point, last_move, random);
    if (move == NO_MOVE) move = liveliest_harmless_move(position, habits, random);
    return move == NO_MOVE ? sos_best_offer(position, habits.choices, random) : move;
}
