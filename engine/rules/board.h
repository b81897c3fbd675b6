/* The grid and its lines. It knows nothing of players, turns or scores. */
#ifndef SOS_RULES_BOARD_H
#define SOS_RULES_BOARD_H

#include "rules/rules.h"

enum { SOS_MAX_LINES_PER_MOVE = 2 * SOS_DIRECTIONS };

typedef struct {
    SosRules rules;
    int empty_cells;
    int live_lines; /* how many lines are unfinished and can still be completed */
    uint8_t letters[SOS_MAX_SIDE][SOS_MAX_SIDE]; /* by row, then column */
} SosBoard;

/* Three adjacent cells, named by the first in reading order. */
typedef struct {
    int8_t column, row, direction;
} SosTriple;

bool sos_board_size_is_valid(int columns, int rows);

/* Makes an empty board from valid rules. */
void sos_board_init(SosBoard *board, const SosRules *rules);

bool sos_board_has(const SosBoard *board, SosCell cell);

/* SOS_EMPTY off the board. */
SosLetter sos_board_letter(const SosBoard *board, SosCell cell);

/* Writes in an empty cell. Stores the lines that this completes, in the reading order of their
 * cells, and returns how many they are. */
int sos_board_write(SosBoard *board, SosMove move, SosTriple completed[SOS_MAX_LINES_PER_MOVE]);

void sos_board_erase(SosBoard *board, SosCell cell);

SosLine sos_triple_line(SosTriple triple, int player, int move_number);

#endif
