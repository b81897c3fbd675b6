#include "rules/board.h"

enum { ACROSS, DOWN, DOWN_RIGHT, DOWN_LEFT };
enum { TRIPLES_THROUGH_A_CELL = 3 * SOS_DIRECTIONS };

typedef enum { DEAD, LIVE, COMPLETE } TripleState;

static const SosCell steps[SOS_DIRECTIONS] = {
    [ACROSS] = {1, 0}, [DOWN] = {0, 1}, [DOWN_RIGHT] = {1, 1}, [DOWN_LEFT] = {-1, 1}};

/* Every triple that holds the cell (0, 0), in reading order. */
static const SosTriple triples_through_origin[TRIPLES_THROUGH_A_CELL] = {
    {-2, -2, DOWN_RIGHT}, {0, -2, DOWN},   {2, -2, DOWN_LEFT}, /* from two rows up */
    {-1, -1, DOWN_RIGHT}, {0, -1, DOWN},   {1, -1, DOWN_LEFT}, /* from one row up */
    {-2, 0, ACROSS},      {-1, 0, ACROSS}, {0, 0, ACROSS},     /* along the row */
    {0, 0, DOWN_LEFT},    {0, 0, DOWN},    {0, 0, DOWN_RIGHT}, /* downwards */
};

static SosTriple triple_through(SosCell cell, int index) {
    SosTriple triple = triples_through_origin[index];
    triple.column = (int8_t)(triple.column + cell.column);
    triple.row = (int8_t)(triple.row + cell.row);
    return triple;
}

static TripleState triple_state(const SosBoard *board, SosTriple triple) {
    if (triple.direction >= board->directions) return DEAD;
    TripleState state = COMPLETE;
    for (int place = 0; place < 3; place++) {
        SosCell cell = sos_triple_cell(triple, place);
        if (!sos_board_has(board, cell)) return DEAD;
        SosLetter letter = sos_board_letter(board, cell);
        if (letter == SOS_EMPTY)
            state = LIVE;
        else if (letter != (place == 1 ? board->middle : board->end))
            return DEAD;
    }
    return state;
}

static int live_lines_through(const SosBoard *board, SosCell cell) {
    int count = 0;
    for (int i = 0; i < TRIPLES_THROUGH_A_CELL; i++)
        count += triple_state(board, triple_through(cell, i)) == LIVE;
    return count;
}

static void set_letter(SosBoard *board, SosCell cell, SosLetter letter) {
    board->live_lines -= live_lines_through(board, cell);
    board->letters[cell.row][cell.column] = (uint8_t)letter;
    board->empty_cells += letter == SOS_EMPTY ? 1 : -1;
    board->live_lines += live_lines_through(board, cell);
}

static int triples_along(int side) {
    return side > 2 ? side - 2 : 0;
}

bool sos_board_size_is_valid(int columns, int rows) {
    int shorter = columns < rows ? columns : rows;
    int longer = columns < rows ? rows : columns;
    return shorter >= 1 && longer >= 3 && longer <= SOS_MAX_SIDE;
}

void sos_board_init(SosBoard *board, const SosRules *rules) {
    int across = triples_along(rules->columns);
    int down = triples_along(rules->rows);
    int diagonal = rules->diagonals ? 2 * across * down : 0;
    bool swapped = rules->word == SOS_WORD_OSO;
    *board = (SosBoard){
        .columns = rules->columns,
        .rows = rules->rows,
        .directions = rules->diagonals ? SOS_DIRECTIONS : 2,
        .end = swapped ? SOS_O : SOS_S,
        .middle = swapped ? SOS_S : SOS_O,
        .empty_cells = rules->columns * rules->rows,
        .live_lines = across * rules->rows + down * rules->columns + diagonal,
    };
}

bool sos_board_has(const SosBoard *board, SosCell cell) {
    return cell.column >= 0 && cell.column < board->columns && cell.row >= 0 &&
           cell.row < board->rows;
}

SosLetter sos_board_letter(const SosBoard *board, SosCell cell) {
    if (!sos_board_has(board, cell)) return SOS_EMPTY;
    return (SosLetter)board->letters[cell.row][cell.column];
}

int sos_board_write(SosBoard *board, SosMove move, SosTriple completed[SOS_MAX_LINES_PER_MOVE]) {
    set_letter(board, move.cell, move.letter);
    int count = 0;
    for (int i = 0; i < TRIPLES_THROUGH_A_CELL; i++) {
        SosTriple triple = triple_through(move.cell, i);
        if (triple_state(board, triple) == COMPLETE) completed[count++] = triple;
    }
    return count;
}

void sos_board_erase(SosBoard *board, SosCell cell) {
    set_letter(board, cell, SOS_EMPTY);
}

SosCell sos_triple_cell(SosTriple triple, int place) {
    SosCell step = steps[triple.direction];
    return (SosCell){triple.column + place * step.column, triple.row + place * step.row};
}
