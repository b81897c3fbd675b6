/* How far ahead one must look to find a puzzle's first move. This is what grades it. */
#ifndef SOS_SCRIPTS_SIGHT_H
#define SOS_SCRIPTS_SIGHT_H

#include "sos.h"

/* Would a player who looks `turns` ahead, and counts nothing but points, rate one of `answers`
 * above every other move? A turn is all that one player does in a row. */
bool sight_finds(const SosGame *game, const SosMove *answers, int answer_count, int turns);

#endif
