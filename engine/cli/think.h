#ifndef SOS_CLI_THINK_H
#define SOS_CLI_THINK_H

#include "sos.h"

/* The computer's move. The top strength takes at most `ms`, unless that is 0. */
SosResult think(const SosGame *game, const SosSearchOptions *options, int64_t ms, SosMove *move,
                SosError *error);

#endif
