/* What is left of a board, renumbered so that its live lines and their empty cells fit in a few
 * words. The exact solvers work on this, and see no geometry. */
#ifndef SOS_SEARCH_COMPACT_H
#define SOS_SEARCH_COMPACT_H

#include "search/core/position.h"
#include "search/exact/reductions.h"

enum {
    COMPACT_CELLS = 64,
    COMPACT_LINES = 128,
    COMPACT_MOVES = 2 * COMPACT_CELLS,
    COMPACT_SYMMETRIES = 7,
    SYMMETRY_DEPTH = 8, /* filled cells, up to which reflections are looked for */
    /* A table with an entry for each byte. Those of 256 would lie 4 KB apart, so that their
     * busiest entries fought for the same few places in the processor's cache. */
    BYTE_TABLE = 256 + 20,
    PASS = COMPACT_MOVES, /* a move in any cell that lies on no live line */
};

typedef uint64_t Cells;

/* A set of moves: the cells for END, then those for MIDDLE. */
typedef uint64_t Moves __attribute__((vector_size(16), aligned(_Alignof(max_align_t))));

/* A set of lines: the first 64, then the rest. */
typedef uint64_t Lines __attribute__((vector_size(16), aligned(_Alignof(max_align_t))));

typedef struct {
    uint8_t cells[COMPACT_CELLS], lines[COMPACT_LINES];
} Symmetry;

typedef struct {
    bool per_line;
    unsigned reductions;
    int cell_count, line_count, symmetry_count;
    int16_t position_cells[COMPACT_CELLS];
    Moves allowed;                /* all but the banned moves */
    int banned_cells;             /* empty cells of the position in which both moves are banned */
    Lines holding[3];             /* the lines by the letters that they hold at the start */
    Lines wanting[COMPACT_MOVES]; /* by move: the lines that it advances */
    Moves lines[COMPACT_LINES];   /* by line: the moves that it wants */
    /* For each byte of a set: the moves that its lines want, or the lines through its cells. */
    Moves wanted[COMPACT_LINES / 8][BYTE_TABLE];
    Lines crossing[COMPACT_CELLS / 8][BYTE_TABLE];
    Lines crossing_twice[COMPACT_CELLS / 8][BYTE_TABLE]; /* through two or more of them */
    Symmetry symmetries[COMPACT_SYMMETRIES];
} CompactBoard;

bool sos_compact_fits(const Position *position, unsigned reductions);

/* The position must fit, and the board must be zeroed. */
void sos_compact_build(CompactBoard *board, const Position *position, unsigned reductions);

/* The compact board's number for a move of the position, or PASS. */
int sos_compact_move(const CompactBoard *board, int position_move);

/* The moves that have been made on the compact board's cells since it was built from this position.
 */
Moves sos_compact_played(const CompactBoard *board, const Position *position);

/* Replaces a position's sets by those of one chosen reflection of it. A reflection maps lines to
 * lines, so it keeps the value. */
void sos_compact_reflect(const CompactBoard *board, Lines *live, Cells *empty, Moves *allowed);

/* Reflections seldom meet deep in the tree, where looking for them would cost the most. */
static inline bool compact_worth_reflecting(const CompactBoard *board, Cells empty) {
    return board->symmetry_count && bits_count(empty) + SYMMETRY_DEPTH >= board->cell_count;
}

static inline Cells compact_cells(const CompactBoard *board) {
    return board->cell_count ? ~(Cells)0 >> (COMPACT_CELLS - board->cell_count) : 0;
}

/* These serve both Moves and Lines. */
static inline bool set_any(Lines set) {
    return (set[0] | set[1]) != 0;
}

static inline int set_count(Lines set) {
    return bits_count(set[0]) + bits_count(set[1]);
}

/* The set must not be empty. */
static inline int lines_first(Lines lines) {
    return lines[0] ? bits_first(lines[0]) : 64 + bits_first(lines[1]);
}

static inline Lines lines_without_first(Lines lines) {
    return lines & (lines - (Lines){1, !lines[0]});
}

static inline Moves moves_in(Cells cells) {
    return (Moves){cells, cells};
}

static inline Cells moves_cells(Moves moves) {
    return moves[0] | moves[1];
}

static inline Moves moves_other_letters(Moves moves) {
    return (Moves){moves[1], moves[0]};
}

static inline Moves moves_only(int move) {
    Cells cell = bit(move_cell(move));
    return move_letter(move) == END ? (Moves){cell, 0} : (Moves){0, cell};
}

/* Removes one move from a set that is not empty, and returns it. */
static inline int moves_take(Moves *moves) {
    int move = (*moves)[0] ? move_at(bits_first((*moves)[0]), END)
                           : move_at(bits_first((*moves)[1]), MIDDLE);
    *moves ^= moves_only(move);
    return move;
}

/* The moves that these lines wanted when the board was built, played since or not. The loops have
 * fixed lengths so that they unroll, and most boards need only the first. */
static inline Moves compact_wanted(const CompactBoard *board, Lines lines) {
    Moves moves = {0, 0};
    uint64_t low = lines[0];
    for (int i = 0; i < 5; i++)
        moves |= board->wanted[i][low >> 8 * i & 255];
    if (board->line_count <= 40) return moves;
    for (int i = 5; i < 8; i++)
        moves |= board->wanted[i][low >> 8 * i & 255];
    if (board->line_count <= 64) return moves;
    uint64_t high = lines[1];
    for (int i = 0; i < 2; i++)
        moves |= board->wanted[8 + i][high >> 8 * i & 255];
    if (board->line_count <= 80) return moves;
    for (int i = 2; i < 8; i++)
        moves |= board->wanted[8 + i][high >> 8 * i & 255];
    return moves;
}

static inline Lines compact_crossing(const CompactBoard *board, Cells cells) {
    Lines lines = {0, 0};
    for (int i = 0; i < 4; i++)
        lines |= board->crossing[i][cells >> 8 * i & 255];
    if (board->cell_count <= 32) return lines;
    lines |= board->crossing[4][cells >> 32 & 255];
    if (board->cell_count <= 40) return lines;
    for (int i = 5; i < 8; i++)
        lines |= board->crossing[i][cells >> 8 * i & 255];
    return lines;
}

static inline Lines compact_crossing_twice(const CompactBoard *board, Cells cells) {
    Lines once = {0, 0};
    Lines twice = {0, 0};
    for (int i = 0; i < (board->cell_count <= 40 ? 5 : 8); i++) {
        Lines lines = board->crossing[i][cells >> 8 * i & 255];
        twice |= board->crossing_twice[i][cells >> 8 * i & 255] | (once & lines);
        once |= lines;
    }
    return twice;
}

/* The live lines that are joined to `seeds` through the cells in `links`. */
static inline Lines compact_spread(const CompactBoard *board, Lines live, Cells seeds,
                                   Cells links) {
    for (;;) {
        Lines lines = compact_crossing(board, seeds) & live;
        if (!set_any(lines ^ live)) return lines;
        Cells reached = moves_cells(compact_wanted(board, lines)) & links;
        if (!(reached & ~seeds)) return lines;
        seeds |= reached;
    }
}

#endif
