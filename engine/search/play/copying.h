/* Copying in the general game. Here the mirror proves nothing, since a sacrifice can break it. But
 * whoever has to move in a mirrored position full of traps nearly always loses, and by then it is
 * too late to get out. So the computer copies where it can, and pays a point early to stop another
 * player from doing so. */
#ifndef SOS_SEARCH_COPYING_H
#define SOS_SEARCH_COPYING_H

#include "search/core/position.h"
#include "search/core/random.h"

/* A copy of `last_move` that leaves the position mirrored, or NO_MOVE. A dull game is not copied,
 * since it would end level. With no last move, it is an S in the centre, which has no image. */
int sos_copying_move(Position *position, int last_move, Random random);

/* Brings to the front those of `moves` that give up one point to get out of a mirrored position, or
 * to stay out of one. Returns how many they are. */
int sos_breaking_moves(Position *position, int16_t *moves, int count);

/* Narrows those moves to the sacrifices whose copy can be spoiled without offering another point,
 * if there are any. Returns how many moves are left at the front. */
int sos_sound_sacrifices(Position *position, int16_t *moves, int count);

#endif
