/* A board of letters alone. A move is one store and a question is one look round a cell, so the
 * many short chains that the fight for control has to follow cost far less than on a Position. */
#ifndef SOS_SEARCH_SKETCH_H
#define SOS_SEARCH_SKETCH_H

#include "search/core/position.h"

enum { NEIGHBOURS = 16 /* up to two cells each way, in four directions */ };

/* What an empty cell sees. The sets have a bit for each of its neighbours. */
typedef union {
    struct {
        uint16_t gaps[2]; /* by letter: the cells where a point would then be on offer */
        uint16_t links;   /* the empty cells that share a live line with it */
        uint8_t points[2];
    };
    uint64_t bits; /* 0 for a dead cell. Views in different directions add up. */
} View;

typedef struct {
    uint8_t letters[GRID_CELLS];
    int16_t offsets[NEIGHBOURS];
    View views[4][256]; /* by direction, and by the letters of its four neighbours */
} Sketch;

/* The sketch must be zeroed. */
void sos_sketch_init(Sketch *sketch, const Position *position);

View sos_sketch_view(const Sketch *sketch, int cell);

/* The move that a neighbour must make on a line with this move. */
static inline int sketch_partner(const Sketch *sketch, int move, int neighbour) {
    bool is_adjacent = (neighbour + 1) & 2;
    return move_at(move_cell(move) + sketch->offsets[neighbour],
                   is_adjacent && move_letter(move) == END ? MIDDLE : END);
}

#endif
