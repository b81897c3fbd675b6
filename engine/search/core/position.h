/* A board of any size that knows what each move would do. Moves are made and taken back in place.
 *
 * A line is live while it can still be completed. A move scores if it completes a live line, offers
 * if it leaves one a letter short, and is quiet if it does neither.
 */
#ifndef SOS_SEARCH_POSITION_H
#define SOS_SEARCH_POSITION_H

#include "rules/rules.h"
#include "search/core/bits.h"

/* Letters are named by their place in a line: END is S and MIDDLE is O, or the reverse under OSO.
 */
enum { END, MIDDLE, EMPTY, WALL };

/* Two walls surround the board, so every line through a cell can be read without a range check. */
enum {
    GRID_STRIDE = SOS_MAX_SIDE + 2,
    GRID_ORIGIN = 2 * GRID_STRIDE + 2,
    GRID_CELLS = 2 * GRID_ORIGIN + SOS_MAX_SIDE * GRID_STRIDE,
    GRID_WORDS = (GRID_CELLS + 63) / 64,
    MAX_LINES_PER_MOVE = 8,
    MAX_MOVES = 2 * SOS_MAX_CELLS,
};

/* A move is its cell times two, plus END or MIDDLE. */
enum { NO_MOVE = -1 };

static inline int move_at(int cell, int letter) {
    return cell * 2 + letter;
}

static inline int move_cell(int move) {
    return move >> 1;
}

static inline int move_letter(int move) {
    return move & 1;
}

static inline int move_other_letter(int move) {
    return move ^ 1;
}

typedef enum {
    CELL_DEAD,    /* on no live line: a move here is a pass */
    CELL_SAFE,    /* one letter or both are quiet */
    CELL_TRAP,    /* both letters offer */
    CELL_SCORING, /* one letter or both score */
    CELL_KINDS,
} CellKind;

typedef struct {
    int columns, rows, players, directions;
    bool simple, per_line, oso;
    unsigned changed_rules; /* as sos_rules_changed gives them */
    int mover, turns, scores[SOS_MAX_PLAYERS];
    int empties;
    int lines[3]; /* live lines, by the letters that they hold */
    int counts[CELL_KINDS];
    uint64_t hash; /* of the live lines alone */
    uint64_t cells[CELL_KINDS][GRID_WORDS];
    /* For an empty cell, the live lines that want each letter there, four bits to a count:
     *   bits 0-11 END, bits 16-27 MIDDLE; within each, lines that hold 0, 1 and 2 letters. */
    uint32_t tallies[GRID_CELLS];
    uint8_t letters[GRID_CELLS];
} Position;

/* What it takes to undo a move. */
typedef struct {
    int move, points, mover, turns;
} Undo;

void sos_position_load(Position *position, const SosGame *game);
Undo sos_position_play(Position *position, int move);
void sos_position_undo(Position *position, Undo played);

SosMove sos_position_export(const Position *position, int move);

/* NO_MOVE unless the move is legal. */
int sos_position_import(const Position *position, SosMove move);

/* Each lists into `out` and returns the count. */
int sos_position_cells(const Position *position, CellKind kind, int16_t *out);
int sos_position_legal_moves(const Position *position, int16_t *out);
int sos_position_scoring_moves(const Position *position, int16_t *out);
int sos_position_quiet_moves(const Position *position,
                             int16_t *out); /* without those in dead cells */

/* A live line, seen from one of the moves that it wants. */
typedef struct {
    int direction;
    int count, others[2]; /* the other moves that it wants, in rising order */
} LiveLine;

int sos_position_lines_wanting(const Position *position, int move,
                               LiveLine out[MAX_LINES_PER_MOVE]);

/* The first cell of a kind. There must be one. */
int sos_position_first(const Position *position, CellKind kind);

/* A move in a dead cell. There must be one. */
static inline int position_pass(const Position *position) {
    return move_at(sos_position_first(position, CELL_DEAD), END);
}

/* A cell's image under a reflection: bit 0 mirrors the columns, bit 1 the rows, and bit 2 then
 * swaps the two, which only a square board allows. */
int sos_position_reflect(const Position *position, int cell, int reflection);

/* Is every rule that is not as usual in this set? */
static inline bool position_changes_only(const Position *position, unsigned known_rules) {
    return !(position->changed_rules & ~known_rules);
}

static inline int position_reflections(const Position *position) {
    return position->columns == position->rows ? 8 : 4;
}

/* From one cell of a line to the next. */
static inline int direction_step(int direction) {
    return sos_step(direction).row * GRID_STRIDE + sos_step(direction).column;
}

static inline int cell_at(int column, int row) {
    return GRID_ORIGIN + row * GRID_STRIDE + column;
}

static inline int cell_column(int cell) {
    return (cell - GRID_ORIGIN) % GRID_STRIDE;
}

static inline int cell_row(int cell) {
    return (cell - GRID_ORIGIN) / GRID_STRIDE;
}

/* The live lines that want this move and hold `held` letters so far. */
static inline int position_lines(const Position *position, int move, int held) {
    return (int)(position->tallies[move_cell(move)] >> (16 * move_letter(move) + 4 * held) & 15);
}

static inline int position_points(const Position *position, int move) {
    return position_lines(position, move, 2);
}

static inline int position_offers(const Position *position, int move) {
    return position_lines(position, move, 1);
}

/* Does the move take a point that is on offer, or spoil one? */
static inline bool position_answers_offer(const Position *position, int move) {
    return position_points(position, move) || position_points(position, move_other_letter(move));
}

static inline bool position_is_pass(const Position *position, int move) {
    return !position->tallies[move_cell(move)];
}

static inline bool position_is_trap(const Position *position, int cell) {
    return position->cells[CELL_TRAP][cell >> 6] & bit(cell & 63);
}

/* Does the cell lie only on lines that it would complete? Then it affects nothing else. */
static inline bool position_is_isolated(const Position *position, int cell) {
    return !(position->tallies[cell] & 0x00FF00FFU);
}

static inline int position_live_lines(const Position *position) {
    return position->lines[0] + position->lines[1] + position->lines[2];
}

/* No value lies further from 0 than this. */
static inline int position_most_points(const Position *position) {
    return position->simple ? min(position_live_lines(position), 1) : position_live_lines(position);
}

static inline bool position_is_over(const Position *position) {
    return !position->empties || (position->simple && position->scores[position->mover]);
}

/* The player's score less the best of the others'. */
int sos_position_lead(const Position *position, int player);

#endif
