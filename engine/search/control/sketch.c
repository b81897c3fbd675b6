#include "search/control/sketch.h"

#include <string.h>

/* The three lines through a cell in one direction, by the neighbours on each. Of the neighbours 0
 * to 3, the cell lies between 1 and 2. */
static const struct {
    uint8_t letter, neighbours[2], wanted[2];
} LINES[] = {
    {END, {0, 1}, {END, MIDDLE}},
    {MIDDLE, {1, 2}, {END, END}},
    {END, {2, 3}, {MIDDLE, END}},
};

static void add_line(View *view, int direction, int letters, int line) {
    int empties = 0;
    for (int i = 0; i < 2; i++) {
        int neighbour = LINES[line].neighbours[i];
        int letter = letters >> 2 * neighbour & 3;
        if (letter == EMPTY)
            empties |= 1 << (4 * direction + neighbour);
        else if (letter != LINES[line].wanted[i])
            return;
    }
    view->links |= (uint16_t)empties;
    if (!empties) view->points[LINES[line].letter]++;
    if (!(empties & (empties - 1))) view->gaps[LINES[line].letter] |= (uint16_t)empties;
}

void sos_sketch_init(Sketch *sketch, const Position *position) {
    memcpy(sketch->letters, position->letters, sizeof sketch->letters);
    for (int i = 0; i < NEIGHBOURS; i++)
        sketch->offsets[i] = (int16_t)((i % 4 - 2 + i % 4 / 2) * direction_step(i / 4));
    for (int direction = 0; direction < position->directions; direction++)
        for (int i = 0; i < 3 * 256; i++)
            add_line(&sketch->views[direction][i / 3], direction, i / 3, i % 3);
}

View sos_sketch_view(const Sketch *sketch, int cell) {
    const uint8_t *at = &sketch->letters[cell];
    View view = {.bits = 0};
    for (int direction = 0; direction < 4; direction++) {
        ptrdiff_t step = direction_step(direction);
        int letters = at[-2 * step] | at[-step] << 2 | at[step] << 4 | at[2 * step] << 6;
        view.bits += sketch->views[direction][letters].bits;
    }
    return view;
}
