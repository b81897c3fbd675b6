/* What the benchmarks need of a search, beyond sos.h. */
#ifndef SOS_SEARCH_SEARCH_H
#define SOS_SEARCH_SEARCH_H

#include "sos.h"

/* As sos_search_begin, but it skips `stages`, which has a bit for each StageName. */
SosResult sos_search_begin_without(unsigned stages, const SosGame *game,
                                   const SosSearchOptions *options, SosSearch **search,
                                   SosError *error);

#endif
