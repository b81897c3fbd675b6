#include "rules/board.h"

enum { TRIPLES_THROUGH_A_CELL = 3 * SOS_DIRECTIONS };

typedef enum { DEAD, LIVE, COMPLETE } TripleState;

/* The triples that hold a cell, in reading order, each by the cell's place in it. */
static const struct {
    int8_t place, direction;
} triples_in_order[TRIPLES_THROUGH_A_CELL] = {
    {2, SOS_DOWN_RIGHT}, {2, SOS_DOWN},   {2, SOS_DOWN_LEFT},  /* from two rows up */
    {1, SOS_DOWN_RIGHT}, {1, SOS_DOWN},   {1, SOS_DOWN_LEFT},  /* from one row up */
    {2, SOS_ACROSS},     {1, SOS_ACROSS}, {0, SOS_ACROSS},     /* along the row */
    {0, SOS_DOWN_LEFT},  {0, SOS_DOWN},   {0, SOS_DOWN_RIGHT}, /* downwards */
};

/* `place` is 0, 1 or 2, or negative to step backwards. */
static SosCell cell_of(SosTriple triple, int place) {
    SosCell step = sos_step(triple.direction);
    return (SosCell){triple.column + place * step.column, triple.row + place * step.row};
}

static SosTriple triple_from(SosCell first, int direction) {
    return (SosTriple){(int8_t)first.column, (int8_t)first.row, (int8_t)direction};
}

static SosTriple triple_through(SosCell cell, int index) {
    SosTriple from_cell = triple_from(cell, triples_in_order[index].direction);
    return triple_from(cell_of(from_cell, -triples_in_order[index].place), from_cell.direction);
}

static TripleState triple_state(const SosBoard *board, SosTriple triple) {
    if (triple.direction >= sos_rules_directions(&board->rules)) return DEAD;
    TripleState state = COMPLETE;
    for (int place = 0; place < 3; place++) {
        SosCell cell = cell_of(triple, place);
        if (!sos_board_has(board, cell)) return DEAD;
        SosLetter letter = sos_board_letter(board, cell);
        if (letter == SOS_EMPTY)
            state = LIVE;
        else if (letter != sos_rules_letter(&board->rules, place))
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

bool sos_board_size_is_valid(int columns, int rows) {
    int shorter = columns < rows ? columns : rows;
    int longer = columns < rows ? rows : columns;
    return shorter >= 1 && longer >= 3 && longer <= SOS_MAX_SIDE;
}

void sos_board_init(SosBoard *board, const SosRules *rules) {
    *board = (SosBoard){.rules = *rules, .empty_cells = rules->columns * rules->rows};
    for (int i = 0; i < board->empty_cells; i++) {
        SosCell cell = {i % rules->columns, i / rules->columns};
        for (int direction = 0; direction < SOS_DIRECTIONS; direction++)
            board->live_lines += triple_state(board, triple_from(cell, direction)) == LIVE;
    }
}

bool sos_board_has(const SosBoard *board, SosCell cell) {
    return cell.column >= 0 && cell.column < board->rules.columns && cell.row >= 0 &&
           cell.row < board->rules.rows;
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

SosLine sos_triple_line(SosTriple triple, int player, int move_number) {
    return (SosLine){
        player, move_number, {cell_of(triple, 0), cell_of(triple, 1), cell_of(triple, 2)}};
}
