#include "search/play/book.h"

/* A key has a digit in base three for each cell, above a number for the board and the mode. On 6x6
 * that only just fits. */
enum { SIDES = BOOK_LONGEST_SIDE + 1, FIRST_DIGIT = 2 * SIDES * SIDES };

/* The changes to the rules under which its moves are the best. */
enum { KNOWN_RULES = SOS_RULE_BIT(SOS_RULE_MODE) | SOS_RULE_BIT(SOS_RULE_WORD) };

static int wide_side(const Position *position) {
    return max(position->columns, position->rows);
}

/* The position's cell that the book counts as `index`, seen in one of the reflections. */
static int book_cell(const Position *position, int index, int reflection) {
    int along = index % wide_side(position);
    int across = index / wide_side(position);
    int cell = position->columns < position->rows ? cell_at(across, along) : cell_at(along, across);
    return sos_position_reflect(position, cell, reflection);
}

static unsigned digit_of(int letter) {
    return (unsigned)(letter + 1) % 3;
}

uint64_t sos_book_key(const Position *position, int reflection) {
    if (wide_side(position) > BOOK_LONGEST_SIDE || !position_changes_only(position, KNOWN_RULES))
        return 0;
    uint64_t key = 0;
    for (int index = position->columns * position->rows; index--;)
        key = key * 3 + digit_of(position->letters[book_cell(position, index, reflection)]);
    int shape = wide_side(position) * SIDES + min(position->columns, position->rows);
    return key * FIRST_DIGIT + (uint64_t)(shape << 1 | position->simple);
}

/* Returns the answer in a slot of the opening with this key, or NO_MOVE. */
static int look_up(uint64_t key, int slot, int *value) {
    const Opening *const books[] = {sos_openings, sos_proved_openings, NULL};
    for (const Opening *const *book = books; *book; book++) {
        for (const Opening *opening = *book; opening->key; opening++) {
            if (opening->key != key || opening->answers[slot] == BOOK_NO_ANSWER) continue;
            *value = opening->values[slot] - '0';
            return opening->answers[slot] - BOOK_FIRST_ANSWER;
        }
    }
    return NO_MOVE;
}

/* The order of play is not known, so any letter may have been the last. */
int sos_book_moves(const Position *position, int16_t moves[BOOK_MOST_MOVES], int *value) {
    int count = 0;
    int cells = position->columns * position->rows;
    for (int reflection = 0; reflection < position_reflections(position); reflection++) {
        uint64_t key = sos_book_key(position, reflection);
        int answer = look_up(key, BOOK_NO_MOVE, value);
        uint64_t place = FIRST_DIGIT;
        for (int last = 0; key && last < cells && answer == NO_MOVE; last++, place *= 3) {
            int letter = position->letters[book_cell(position, last, reflection)];
            if (letter != EMPTY)
                answer = look_up(key - digit_of(letter) * place, move_at(last, letter), value);
        }
        if (answer == NO_MOVE) continue;
        int cell = book_cell(position, move_cell(answer), reflection);
        moves[count++] = (int16_t)move_at(cell, move_letter(answer));
    }
    return count;
}
