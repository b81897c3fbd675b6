#include "search/cache.h"

#include <stdlib.h>

#include "rules/error.h"

struct SosCache {
    Prover *prover;
    size_t table_bytes;
};

SosResult sos_cache_new(SosCache **cache, SosError *error) {
    if (!cache) return sos_fail(error, SOS_BAD_ARGUMENT, "A cache needs a place for itself.");
    SosCache *fresh = calloc(1, sizeof *fresh);
    if (!fresh) return sos_fail(error, SOS_NO_MEMORY, "There is not enough memory for a cache.");
    *cache = fresh;
    return SOS_OK;
}

void sos_cache_clear(SosCache *cache) {
    if (!cache) return;
    sos_prover_free(cache->prover);
    cache->prover = NULL;
}

void sos_cache_free(SosCache *cache) {
    sos_cache_clear(cache);
    free(cache);
}

Prover *sos_cache_take(const SosSearchOptions *options, const Position *position) {
    SosCache *cache = options->cache;
    Prover *prover = cache ? cache->prover : NULL;
    if (prover && cache->table_bytes == options->table_bytes &&
        sos_prover_covers(prover, position, ~options->reductions_off)) {
        cache->prover = NULL;
        return prover;
    }
    sos_cache_clear(cache);
    return NULL;
}

void sos_cache_keep(const SosSearchOptions *options, Prover *prover) {
    if (options->cache && prover) {
        sos_cache_clear(options->cache);
        *options->cache = (SosCache){prover, options->table_bytes};
    } else {
        sos_prover_free(prover);
    }
}
