/* Names a position by all that its value depends on, so that the same name stands for its
 * reflections and for every order of moves that leads to it. */
#ifndef SOS_SCRIPTS_KEY_H
#define SOS_SCRIPTS_KEY_H

#include "search/core/position.h"

typedef struct {
    char text[SOS_MAX_CELLS + 64];
    int reflection; /* the one in which `text` lists the cells */
} PositionKey;

PositionKey key_of(const Position *position);
bool key_equals(const PositionKey *a, const PositionKey *b);

/* Carries a move of one position over to another, `to`, that has the same key. */
int key_carry_move(int move, const PositionKey *from, const Position *to);

#endif
