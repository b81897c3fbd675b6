/* Who wins the fight for control, by a search that splits the board into regions.
 *
 * With points left out, both players have the same moves, and whoever runs out of them loses. So
 * each region is worth a heap of Nim, as in Nimstring, and only the largest has to be searched
 * beside the others' sum.
 */
#ifndef SOS_SEARCH_REGIONS_H
#define SOS_SEARCH_REGIONS_H

#include "search/control/exchange.h"
#include "search/core/table.h"

enum { OPTION_ROOM = 8 * 1024, LIST_ROOM = 64 * 1024 };

/* A part of a position, beside a heap of Nim that stands for the rest. */
typedef struct {
    uint16_t *list; /* its options, by their places in `Fight.options` */
    int count;
    int heap;
    int options_used;
    Zone written; /* since the options were screened */
} Region;

typedef struct {
    ExchangeBoard board;
    Table table;
    Exchange on_offer;
    Region whole;
    int empty_count;
    int16_t empty_cells[SOS_MAX_CELLS];
    bool splits; /* which is a guess, since a move can join two regions */
    uint64_t work_limit;
    int depth;
    bool stopped;
    bool has_given_up; /* for want of room, or in a chain that is too long to search */
    int history[2 * GRID_CELLS];
    Option options[OPTION_ROOM];
    uint16_t lists[LIST_ROOM];
} Fight;

/* For a zeroed fight. Returns false without memory. Its table must be freed either way. */
bool sos_fight_init(Fight *fight, const Position *position, size_t table_bytes);

/* Does the move win control? The answer means nothing if the fight has `stopped`: ask again with a
 * higher limit, and the table brings the search back to where it was. */
bool sos_fight_is_won_by(Fight *fight, int move, uint64_t work_limit);

#endif
