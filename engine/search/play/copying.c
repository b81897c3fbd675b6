#include "search/play/copying.h"

#include "search/core/moves.h"
#include "search/play/greedy.h"
#include "search/play/mirror.h"

enum {
    /* Two moves and their copies, since one copy may be chance. */
    BREAK_LETTERS = 4,
    /* With fewer safe cells, a search can tell whether a sacrifice pays. */
    BREAK_SAFE = 10,
    /* The reflections across each axis, and then the half turn. */
    WAYS_TO_COPY = 3,
};

static int letters_written(const Position *position) {
    return position->columns * position->rows - position->empties;
}

static bool is_plain_turn(const Position *position) {
    return !position->simple && position->turns == 1;
}

/* In a lively opening each letter after the first few makes two traps, until they crowd the board.
 */
static bool is_lively(const Position *position, int last_move) {
    int traps = position->counts[CELL_TRAP];
    int usual = min(2 * (letters_written(position) - 3), position->columns * position->rows / 3);
    return traps >= usual && (traps || move_letter(last_move) == END);
}

static bool leaves_mirrored(Position *position, int move) {
    if (position->letters[move_cell(move)] != EMPTY) return false;
    Undo played = sos_position_play(position, move);
    bool is_mirrored = sos_is_symmetric(position);
    sos_position_undo(position, played);
    return is_mirrored;
}

int sos_copying_move(Position *position, int last_move, Random random) {
    if (!is_plain_turn(position) || position->counts[CELL_SCORING]) return NO_MOVE;
    int16_t copies[WAYS_TO_COPY];
    int count = 0;
    if (last_move == NO_MOVE) {
        copies[count++] = (int16_t)move_at(cell_at(position->columns / 2, position->rows / 2), END);
    } else if (is_lively(position, last_move)) {
        for (; count < WAYS_TO_COPY; count++) {
            int image = sos_position_reflect(position, move_cell(last_move), count + 1);
            copies[count] = (int16_t)move_at(image, move_letter(last_move));
        }
    }
    while (count) {
        int move = moves_draw(copies, &count, &random);
        if (leaves_mirrored(position, move)) return move;
    }
    return NO_MOVE;
}

/* The one move that scores, or NO_MOVE if there are none or several. */
static int only_point(const Position *position) {
    int16_t moves[MAX_MOVES];
    return sos_position_scoring_moves(position, moves) == 1 ? moves[0] : NO_MOVE;
}

static bool gives_one_point(Position *position, int move) {
    if (position_offers(position, move) != 1) return false;
    Undo played = sos_position_play(position, move);
    bool ends_there = !position_offers(position, only_point(position));
    sos_position_undo(position, played);
    return ends_there;
}

int sos_breaking_moves(Position *position, int16_t *moves, int count) {
    if (!is_plain_turn(position) || letters_written(position) < BREAK_LETTERS ||
        position->counts[CELL_SAFE] < BREAK_SAFE)
        return 0;
    /* A copier may copy the sacrifice too. To take that point would restore the mirror. */
    int point = only_point(position);
    if (point != NO_MOVE) {
        int spoiler = move_other_letter(point);
        if (!leaves_mirrored(position, point) || position_offers(position, spoiler)) return 0;
        sos_moves_put_first(moves, count, spoiler);
        return 1;
    }
    if (!sos_is_symmetric(position)) return 0;
    int found = 0;
    for (int i = 0; i < count; i++)
        if (gives_one_point(position, moves[i])) sos_moves_bring_forward(moves, i, found++);
    return found;
}

static bool can_be_spoiled(Position *position, int offer, int point) {
    Undo played = sos_position_play(position, offer);
    bool is_quiet = !position_offers(position, move_other_letter(point));
    sos_position_undo(position, played);
    return is_quiet;
}

/* Having taken the point, a copier can offer its image with either of the two letters. The board is
 * mirrored, so the images can be spoiled if the originals can. */
static bool withstands_copying(Position *position, int sacrifice) {
    Undo played = sos_position_play(position, sacrifice);
    int taking = only_point(position);
    sos_position_undo(position, played);
    return can_be_spoiled(position, sacrifice, taking) &&
           can_be_spoiled(position, taking, sacrifice);
}

int sos_sound_sacrifices(Position *position, int16_t *moves, int count) {
    if (position->counts[CELL_SCORING]) return count;
    int sound = 0;
    for (int i = 0; i < count; i++)
        if (withstands_copying(position, moves[i])) sos_moves_bring_forward(moves, i, sound++);
    return sound ? sound : count;
}
