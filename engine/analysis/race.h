/* The race of quiet moves: who would have to offer first, if nobody offered early? That is the
 * simple game on the same board. A sacrifice may still upset it, so it does not tell who wins. */
#ifndef SOS_ANALYSIS_RACE_H
#define SOS_ANALYSIS_RACE_H

#include "search/core/position.h"

/* Is `player` proved to win the race, within `limit` nodes? No point may be on offer, and the mover
 * may have no spare turn. */
bool sos_race_favours(const Position *position, int player, uint64_t limit);

#endif
