/* Opponents with one cheap trick each and no search, which attack the way the computer thinks. All
 * take every point, and play greedily where their trick has no quiet move to offer. */
#ifndef SOS_SCRIPTS_TRICKS_H
#define SOS_SCRIPTS_TRICKS_H

#include "tool.h"

/* Returns NO_MOVE or any move in an empty cell. `last` is the move before, or NO_MOVE. */
typedef int Trick(Position *position, int last, Random *random);

/* NULL for any other name than mirror, flip, shadow and counter. */
Trick *trick_named(const char *name);

SosMove trick_move(Trick *trick, const SosGame *game, Random *random);

#endif
