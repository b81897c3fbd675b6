#include "tricks.h"

#include "search/play/greedy.h"

enum { ACROSS = 1, DOWN = 2, HALF_TURN = 3 };

const Trick TRICKS[TRICK_COUNT] = {
    {"copier", HALF_TURN, 100, false, false, false},
    {"counting-copier", HALF_TURN, 100, false, false, true},
    {"stubborn-copier", HALF_TURN, 100, true, false, true},
    {"backward-copier", HALF_TURN, 100, true, true, true},
    {"sideways-copier", ACROSS, 100, false, false, true},
    {"stubborn-upright-copier", DOWN, 100, true, false, true},
    {"near-copier", HALF_TURN, 85, false, false, true},
    {"counter", 0, 0, false, false, true},
    {"careful", 0, 0, false, false, false},
};

/* The move that gives a letter its image, or NO_MOVE. */
static int copy_of(const Trick *trick, const Position *position, int cell) {
    if (position->letters[cell] > MIDDLE) return NO_MOVE;
    int image = sos_position_reflect(position, cell, trick->reflection);
    if (position->letters[image] != EMPTY) return NO_MOVE;
    int move = move_at(image, position->letters[cell]);
    bool may_offer = trick->copies_offers && !position->simple;
    return may_offer || !position_offers(position, move) ? move : NO_MOVE;
}

static int copying_move(const Trick *trick, const Position *position, int last_move) {
    int centre = cell_at(position->columns / 2, position->rows / 2);
    if (last_move == NO_MOVE) return position->empties % 2 ? move_at(centre, END) : NO_MOVE;
    int move = copy_of(trick, position, move_cell(last_move));
    for (int cell = 0; cell < GRID_CELLS && move == NO_MOVE; cell++)
        move = copy_of(trick, position, cell);
    return move;
}

static int counting_move(Position *position, Random *random) {
    int16_t moves[MAX_MOVES];
    int count = sos_position_quiet_moves(position, moves);
    if (position->counts[CELL_DEAD]) moves[count++] = (int16_t)position_pass(position);
    while (count) {
        int move = moves_draw(moves, &count, random);
        Undo played = sos_position_play(position, move);
        int left = position->counts[CELL_SAFE] + position->counts[CELL_DEAD];
        sos_position_undo(position, played);
        if (left % 2 == 0) return move;
    }
    return NO_MOVE;
}

int trick_move(const Trick *trick, Position *position, int last_move, Random *random) {
    int move = NO_MOVE;
    if (!position->counts[CELL_SCORING]) {
        if (random_chance(random, trick->copies)) move = copying_move(trick, position, last_move);
        if (move == NO_MOVE && trick->counts) move = counting_move(position, random);
    }
    return move == NO_MOVE ? sos_greedy_move(position, random) : move;
}
