/* A transposition table that holds whole keys, so no proof rests on two positions hashing apart.
 *
 * It starts small and grows as it fills, so a short search stays in the processor's cache. It grows
 * one shard at a time, so no step of a search stalls. Where memory is refused it stays as it is.
 */
#ifndef SOS_SEARCH_TABLE_H
#define SOS_SEARCH_TABLE_H

#include <stdbool.h>
#include <stddef.h>

#include "search/core/bits.h"

enum { DEFAULT_TABLE_BYTES = 24 << 20 };
enum { TABLE_SHARDS = 64, TABLE_WAYS = 4, KEY_MAX_WORDS = 5 };

typedef struct {
    uint64_t words[KEY_MAX_WORDS];
    uint32_t tag; /* 18 more bits of the key */
    uint64_t hash;
} Key;

typedef struct {
    uint64_t *slots;
    uint32_t buckets, used;
} Shard;

/* A slot is the key's words, then one word that is 0 while the slot is free:
 *   bits 46-63 the tag, bits 40-45 the logarithm of the work behind it, bits 0-39 the payload. */
typedef struct {
    int words;
    uint32_t most_buckets; /* in one shard */
    Shard shards[TABLE_SHARDS];
} Table;

enum { SLOT_TAG_SHIFT = 46, SLOT_WORK_SHIFT = 40 };

/* Returns false without memory. The table must be freed either way. */
bool sos_table_init(Table *table, int key_bits, size_t most_bytes);
void sos_table_free(Table *table);

/* A full bucket gives up the entry with the least `work` behind it. */
void sos_table_store(Table *table, const Key *key, uint64_t payload, uint64_t work);

/* Adds `width` bits, from 0 to 64, at `*length`. Small boards thus get short keys. */
static inline void key_append(Key *key, int *length, uint64_t bits, int width) {
    int word = *length >> 6;
    int used = *length & 63;
    if (!width) return;
    key->words[word] = used ? key->words[word] | bits << used : bits;
    if (used + width > 64) key->words[word + 1] = bits >> (64 - used);
    *length += width;
}

static inline void key_seal(Key *key, const Table *table) {
    uint64_t hash = key->tag * 0xD6E8FEB86659FD93U;
    for (int i = 0; i < table->words; i++) {
        hash = (hash ^ key->words[i]) * 0x9E3779B97F4A7C15U;
        hash ^= hash >> 32;
    }
    key->hash = hash * 0xBF58476D1CE4E5B9U;
}

static inline int key_shard(const Key *key) {
    return (int)(key->hash >> 58);
}

static inline uint64_t *table_bucket(const Table *table, const Key *key) {
    const Shard *shard = &table->shards[key_shard(key)];
    size_t bucket = (size_t)((uint64_t)(uint32_t)(key->hash >> 26) * shard->buckets >> 32);
    return shard->slots + bucket * TABLE_WAYS * (size_t)(table->words + 1);
}

static inline bool slot_holds(const uint64_t *slot, const Key *key, int words) {
    for (int i = 0; i < words; i++)
        if (slot[i] != key->words[i]) return false;
    return slot[words] >> SLOT_TAG_SHIFT == key->tag;
}

static inline void table_prefetch(const Table *table, const Key *key) {
    __builtin_prefetch(table_bucket(table, key));
}

static inline bool table_find(const Table *table, const Key *key, uint64_t *payload) {
    int words = table->words;
    const uint64_t *slot = table_bucket(table, key);
    for (int way = 0; way < TABLE_WAYS && slot[words]; way++, slot += words + 1) {
        if (slot_holds(slot, key, words)) {
            *payload = slot[words] & (bit(SLOT_WORK_SHIFT) - 1);
            return true;
        }
    }
    return false;
}

#endif
