/* A place in the tree of questions: its position, and the record that leads there. */
#ifndef SOS_SCRIPTS_WALK_H
#define SOS_SCRIPTS_WALK_H

#include "search/core/position.h"

typedef struct {
    Position position;
    char record[SOS_RECORD_BUFFER];
} Walk;

Walk walk_after(const Walk *walk, int move);

#endif
