/* The mirror strategy of the simple game for two. docs/players/strategy.md proves it.
 *
 * A position is mirrored if no line is on offer, and a half turn or a reflection of the board maps
 * its live lines onto themselves, leaves no live cell in place, and the dead cells are even in
 * number. Whoever is not to move there cannot lose: that player takes any line on offer, and else
 * copies each move into the image of its cell, which is quiet and leaves the position mirrored. */
#ifndef SOS_SEARCH_MIRROR_H
#define SOS_SEARCH_MIRROR_H

#include "search/core/position.h"
#include "search/core/random.h"

/* A move, or NO_MOVE, with what the strategy proves of the move and of the position. */
typedef struct {
    int move;
    Bounds bounds;
    int upper;
} Mirror;

bool sos_is_mirrored(const Position *position);

/* The same under any rules, where it may prove nothing. */
bool sos_is_symmetric(const Position *position);

/* The move that makes the position mirrored. If it is mirrored already, the mover's defence. */
Mirror sos_mirror(Position *position, Random *random);

#endif
