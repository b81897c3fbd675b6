#include "tricks.h"

#include <string.h>

#include "search/play/greedy.h"

enum { LEFT_TO_RIGHT = 1, HALF_TURN = 3 };

static int copy(const Position *position, int last, int reflection) {
    if (last == NO_MOVE) return move_at(cell_at(position->columns / 2, position->rows / 2), END);
    int image = sos_position_reflect(position, move_cell(last), reflection);
    return position->letters[image] == EMPTY ? move_at(image, move_letter(last)) : NO_MOVE;
}

/* Copies each move through the centre. */
static int mirror(Position *position, int last, Random *random) {
    (void)random;
    return copy(position, last, HALF_TURN);
}

/* Copies each move from left to right, for an engine that knows only the half turn. */
static int flip(Position *position, int last, Random *random) {
    (void)random;
    return copy(position, last, LEFT_TO_RIGHT);
}

/* Begins with an O in a corner and copies from then on, so that the board is never quite symmetric,
 * for an engine that knows only exact symmetry. */
static int shadow(Position *position, int last, Random *random) {
    int corner = cell_at(0, 0);
    bool has_begun = position->columns * position->rows - position->empties > 1;
    if (has_begun && position->letters[corner] == EMPTY) return move_at(corner, MIDDLE);
    return mirror(position, last, random);
}

/* Makes more traps than a solver can hold, and leaves an even number of other cells. */
static int counter(Position *position, int last, Random *random) {
    (void)last;
    int16_t moves[MAX_MOVES];
    int best = NO_MOVE;
    int best_worth = -1;
    for (int count = sos_position_quiet_moves(position, moves); count;) {
        Undo played = sos_position_play(position, moves_draw(moves, &count, random));
        int traps = position->counts[CELL_TRAP];
        int worth = traps + SOS_MAX_CELLS * ((position->empties - traps) % 2 == 0);
        sos_position_undo(position, played);
        if (worth > best_worth) {
            best = played.move;
            best_worth = worth;
        }
    }
    return best;
}

Trick *trick_named(const char *name) {
    static const struct {
        const char *name;
        Trick *trick;
    } TRICKS[] = {{"mirror", mirror}, {"flip", flip}, {"shadow", shadow}, {"counter", counter}};
    for (size_t i = 0; i < sizeof TRICKS / sizeof *TRICKS; i++)
        if (strcmp(name, TRICKS[i].name) == 0) return TRICKS[i].trick;
    return NULL;
}

SosMove trick_move(Trick *trick, const SosGame *game, Random *random) {
    Position position;
    sos_position_load(&position, game);
    SosMove before;
    int last = NO_MOVE;
    if (sos_game_move(game, tool_status(game).move_count - 1, &before, NULL) == SOS_OK) {
        int cell = cell_at(before.cell.column, before.cell.row);
        last = move_at(cell, position.letters[cell]);
    }
    int move = position.counts[CELL_SCORING] ? NO_MOVE : trick(&position, last, random);
    if (move == NO_MOVE || position.letters[move_cell(move)] != EMPTY ||
        position_offers(&position, move))
        move = sos_greedy_move(&position, random);
    return sos_position_export(&position, move);
}
