/* What one search leaves for the next: a prover, with the proofs in its table. */
#ifndef SOS_SEARCH_CACHE_H
#define SOS_SEARCH_CACHE_H

#include "search/exact/prover.h"

/* Empties the options' cache, and returns its prover if that can serve the search. */
Prover *sos_cache_take(const SosSearchOptions *options, const Position *position);

/* Hands a prover, or NULL, to the options' cache. With no cache, it is freed. */
void sos_cache_keep(const SosSearchOptions *options, Prover *prover);

#endif
