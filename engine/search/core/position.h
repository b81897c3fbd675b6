/* A board of any size that knows what each move would do. Moves are made and taken back in place.
 *
 * A line is live while it can still be completed. A move scores if it completes a live line, offers
 * if it leaves one a letter short, and is quiet if it does neither.
 */
#ifndef SOS_SEARCH_POSITION_H
#define SOS_SEARCH_POSITION_H

#include "search/core/bits.h"
#include "sos.h"

/* The letters by their place in a line, so that nothing in the search knows of OSO. */
enum { END, MIDDLE, BLANK, WALL };

/* Two walls surround the board, so every line through a cell can be read without a range check. */
enum {
    FIELD_STRIDE = SOS_MAX_SIDE + 2,
    FIELD_ORIGIN = 2 * FIELD_STRIDE + 2,
    FIELD_CELLS = 2 * FIELD_ORIGIN + SOS_MAX_SIDE * FIELD_STRIDE,
    FIELD_WORDS = (FIELD_CELLS + 63) / 64,
    FIELD_MAX_LINES = 8, /* that want one move */
    FIELD_MAX_MOVES = 2 * SOS_MAX_CELLS,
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

/* The other letter in the same cell. */
static inline int move_rival(int move) {
    return move ^ 1;
}

typedef enum {
    CELL_DEAD,    /* on no live line: a move here is a pass */
    CELL_SAFE,    /* one letter or both are quiet */
    CELL_FROZEN,  /* both letters offer: what sos.h calls a trap */
    CELL_SCORING, /* one letter or both score */
    CELL_KINDS,
} CellKind;

typedef struct {
    int columns, rows, players, directions;
    bool simple, per_line, swapped;
    int mover, turns, scores[SOS_MAX_PLAYERS];
    int blanks;
    int lines[3]; /* live lines, by the letters that they hold */
    int counts[CELL_KINDS];
    uint64_t hash; /* of the live lines alone */
    uint64_t cells[CELL_KINDS][FIELD_WORDS];
    /* For an empty cell, the live lines that want each letter there, four bits to a count:
     *   bits 0-11 END, bits 16-27 MIDDLE; within each, lines that hold 0, 1 and 2 letters. */
    uint32_t tallies[FIELD_CELLS];
    uint8_t letters[FIELD_CELLS];
} Field;

/* What it takes to undo a move. */
typedef struct {
    int move, points, mover, turns;
} Played;

void sos_field_load(Field *field, const SosGame *game);
Played sos_field_play(Field *field, int move);
void sos_field_undo(Field *field, Played played);

SosMove sos_field_export(const Field *field, int move);

/* NO_MOVE unless the move is legal. */
int sos_field_import(const Field *field, SosMove move);

/* Each lists into `out` and returns the count. */
int sos_field_cells(const Field *field, CellKind kind, int16_t *out);
int sos_field_legal_moves(const Field *field, int16_t *out);
int sos_field_scoring_moves(const Field *field, int16_t *out);
int sos_field_quiet_moves(const Field *field, int16_t *out); /* without those in dead cells */

/* A live line, seen from one of the moves that it wants. */
typedef struct {
    int direction;
    int count, others[2]; /* the other moves that it wants, in rising order */
} LiveLine;

int sos_field_lines_wanting(const Field *field, int move, LiveLine out[FIELD_MAX_LINES]);

/* The first cell of a kind. There must be one. */
int sos_field_first(const Field *field, CellKind kind);

/* A move in a dead cell. There must be one. */
static inline int field_pass(const Field *field) {
    return move_at(sos_field_first(field, CELL_DEAD), END);
}

/* A cell's image under a reflection: bit 0 mirrors the columns, bit 1 the rows, and bit 2 then
 * swaps the two, which only a square board allows. */
int sos_field_reflect(const Field *field, int cell, int reflection);

static inline int field_reflections(const Field *field) {
    return field->columns == field->rows ? 8 : 4;
}

/* From a cell to the next one: across, down, then the two diagonals. */
static inline int field_step(int direction) {
    return direction ? FIELD_STRIDE + (direction == 2) - (direction == 3) : 1;
}

static inline int field_cell(int column, int row) {
    return FIELD_ORIGIN + row * FIELD_STRIDE + column;
}

static inline int field_column(int cell) {
    return (cell - FIELD_ORIGIN) % FIELD_STRIDE;
}

static inline int field_row(int cell) {
    return (cell - FIELD_ORIGIN) / FIELD_STRIDE;
}

/* The live lines that want this move and hold `held` letters so far. */
static inline int field_lines(const Field *field, int move, int held) {
    return (int)(field->tallies[move_cell(move)] >> (16 * move_letter(move) + 4 * held) & 15);
}

static inline int field_points(const Field *field, int move) {
    return field_lines(field, move, 2);
}

static inline int field_offers(const Field *field, int move) {
    return field_lines(field, move, 1);
}

static inline bool field_is_pass(const Field *field, int move) {
    return !field->tallies[move_cell(move)];
}

static inline bool field_is_frozen(const Field *field, int cell) {
    return field->cells[CELL_FROZEN][cell >> 6] & bit(cell & 63);
}

/* Does the cell lie only on lines that it would complete? Then its letter changes nothing else. */
static inline bool field_is_detached(const Field *field, int cell) {
    return !(field->tallies[cell] & 0x00FF00FFU);
}

static inline int field_live_lines(const Field *field) {
    return field->lines[0] + field->lines[1] + field->lines[2];
}

/* No value lies further from 0 than this. */
static inline int field_most_points(const Field *field) {
    return field->simple ? min(field_live_lines(field), 1) : field_live_lines(field);
}

static inline bool field_is_over(const Field *field) {
    return !field->blanks || (field->simple && field->scores[field->mover]);
}

/* The player's score less the best of the others'. */
int sos_field_lead(const Field *field, int player);

#endif
