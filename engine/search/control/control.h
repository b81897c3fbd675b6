/* The fight for control in the general game: who will have to open the first long chain?
 *
 * Points are left out of it. Both players then have the same moves, which are the quiet ones and
 * the sacrifices, and whoever runs out of them loses. That can be solved many moves before the game
 * can, and it decides the game wherever there are many traps. Its answer is advice, and never a
 * proof.
 */
#ifndef SOS_SEARCH_CONTROL_H
#define SOS_SEARCH_CONTROL_H

#include <stddef.h>

#include "search/core/position.h"

typedef struct Control Control;

/* `moves` are those to choose from, in order of preference. NULL without memory. */
Control *sos_control_new(Position *position, const int16_t *moves, int count, size_t table_bytes);
void sos_control_free(Control *control);

/* Returns true once there is no more to learn, or false once `*nodes` gets to `limit`. */
bool sos_control_run(Control *control, uint64_t *nodes, uint64_t limit);

/* 1 if the mover wins control, -1 if the opponent does, and 0 while that is not known. */
int sos_control_verdict(const Control *control);

/* A move that wins control; or else a quiet one that is slow to refute; or the first. */
int sos_control_move(const Control *control);

#endif
