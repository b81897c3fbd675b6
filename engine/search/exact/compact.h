/* What is left of a board, renumbered so that its live lines and their empty cells fit in a few
 * words. The exact solvers work on this, and see no geometry. */
#ifndef SOS_SEARCH_COMPACT_H
#define SOS_SEARCH_COMPACT_H

#include "search/core/position.h"
#include "search/exact/reductions.h"

enum {
    LAYOUT_CELLS = 64,
    LAYOUT_LINES = 128,
    LAYOUT_MOVES = 2 * LAYOUT_CELLS,
    LAYOUT_SYMMETRIES = 7,
    SYMMETRY_DEPTH = 8,  /* filled cells, up to which reflections are looked for */
    PASS = LAYOUT_MOVES, /* a move in any cell that lies on no live line */
};

typedef uint64_t Cells;

/* A set of moves: the cells for END, then those for MIDDLE. */
typedef uint64_t Moves __attribute__((vector_size(16), aligned(_Alignof(max_align_t))));

/* A set of lines: the first 64, then the rest. */
typedef uint64_t Lines __attribute__((vector_size(16), aligned(_Alignof(max_align_t))));

typedef struct {
    uint8_t cells[LAYOUT_CELLS], lines[LAYOUT_LINES];
} Symmetry;

typedef struct {
    int cell_count, line_count, symmetry_count;
    int16_t field_cells[LAYOUT_CELLS];
    Moves open;                  /* all but the banned moves */
    int left_out;                /* empty cells of the field in which both moves are banned */
    Lines holding[3];            /* the lines by the letters that they hold at the start */
    Lines wanting[LAYOUT_MOVES]; /* by move: the lines that it advances */
    /* For each byte of a set: the moves that its lines want, or the lines through its cells. */
    Moves wanted[LAYOUT_LINES / 8][256];
    Lines crossing[LAYOUT_CELLS / 8][256];
    Symmetry symmetries[LAYOUT_SYMMETRIES];
} Layout;

bool sos_layout_fits(const Field *field, unsigned reductions);

/* The field must fit. */
void sos_layout_build(Layout *layout, const Field *field, unsigned reductions);

/* The moves that have been made on the layout's cells since it was built from this field. */
Moves sos_layout_played(const Layout *layout, const Field *field);

/* Replaces a position's sets by those of one chosen reflection of it. A reflection maps lines to
 * lines, so it keeps the value. */
void sos_layout_reflect(const Layout *layout, Lines *live, Cells *empty, Moves *open);

/* Reflections seldom meet deep in the tree, where looking for them would cost the most. */
static inline bool layout_worth_reflecting(const Layout *layout, Cells empty) {
    return layout->symmetry_count && bits_count(empty) + SYMMETRY_DEPTH >= layout->cell_count;
}

static inline Cells layout_cells(const Layout *layout) {
    return layout->cell_count ? ~(Cells)0 >> (LAYOUT_CELLS - layout->cell_count) : 0;
}

/* These serve both Moves and Lines. */
static inline bool set_any(Lines set) {
    return (set[0] | set[1]) != 0;
}

static inline int set_count(Lines set) {
    return bits_count(set[0]) + bits_count(set[1]);
}

static inline Moves moves_in(Cells cells) {
    return (Moves){cells, cells};
}

static inline Cells moves_cells(Moves moves) {
    return moves[0] | moves[1];
}

static inline Moves moves_rivals(Moves moves) {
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

/* Every move that one of the lines wanted at the start, played since or not. The loops have
 * fixed lengths so that they unroll, and most layouts need only the first. */
static inline Moves layout_wanted(const Layout *layout, Lines lines) {
    Moves moves = {0, 0};
    uint64_t low = lines[0];
    for (int i = 0; i < 5; i++)
        moves |= layout->wanted[i][low >> 8 * i & 255];
    if (layout->line_count <= 40) return moves;
    for (int i = 5; i < 8; i++)
        moves |= layout->wanted[i][low >> 8 * i & 255];
    if (layout->line_count > 64) {
        uint64_t high = lines[1];
        for (int i = 0; i < 8; i++)
            moves |= layout->wanted[8 + i][high >> 8 * i & 255];
    }
    return moves;
}

static inline Lines layout_crossing(const Layout *layout, Cells cells) {
    Lines lines = {0, 0};
    for (int i = 0; i < 4; i++)
        lines |= layout->crossing[i][cells >> 8 * i & 255];
    if (layout->cell_count <= 32) return lines;
    for (int i = 4; i < 8; i++)
        lines |= layout->crossing[i][cells >> 8 * i & 255];
    return lines;
}

/* The live lines that are joined to `seeds` through the cells in `links`. */
static inline Lines layout_spread(const Layout *layout, Lines live, Cells seeds, Cells links) {
    for (;;) {
        Lines lines = layout_crossing(layout, seeds) & live;
        if (!set_any(lines ^ live)) return lines;
        Cells reached = moves_cells(layout_wanted(layout, lines)) & links;
        if (!(reached & ~seeds)) return lines;
        seeds |= reached;
    }
}

static inline Moves layout_line(const Layout *layout, int line) {
    return layout->wanted[line >> 3][1 << (line & 7)];
}

#endif
