/* What a person can see of a puzzle, by looking ahead and by counting. This is what sorts it. */
#ifndef SOS_SCRIPTS_SIGHT_H
#define SOS_SCRIPTS_SIGHT_H

#include "sos.h"

/* Would a player who looks `turns` ahead, and counts nothing but points, rate one of `answers`
 * above every other move? A turn is all that one player does in a row. */
bool sight_finds(const SosGame *game, const SosMove *answers, int answer_count, int turns);

/* The move's `reason`, with the last quiet move claimed only where plain counting shows it. The
 * engine proves more as it improves, and that must not change which puzzles players have. */
SosReason sight_theme(const SosGame *game, SosMove move, SosReason reason);

#endif
