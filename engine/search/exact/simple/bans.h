/* The simple game's bans (see simple_state.c), found on a whole board. On a large board they leave
 * far less for a compact board to hold. */
#ifndef SOS_SEARCH_BANS_H
#define SOS_SEARCH_BANS_H

#include "search/core/position.h"

typedef struct {
    bool moves[2 * GRID_CELLS];
} Bans;

/* No point may be on offer. */
void sos_bans_find(Bans *bans, const Position *position);

#endif
