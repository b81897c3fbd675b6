#include "search/core/table.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_BUCKETS = 16, GROWTH = 4 };

static size_t bucket_bytes(const Table *table) {
    return TABLE_WAYS * (size_t)(table->words + 1) * sizeof(uint64_t);
}

bool sos_table_init(Table *table, int key_bits, size_t most_bytes) {
    *table = (Table){.words = (key_bits + 63) / 64};
    size_t most = most_bytes / TABLE_SHARDS / bucket_bytes(table);
    table->most_buckets = most > INT32_MAX ? INT32_MAX : (uint32_t)max((int)most, 1);
    /* Starting from a fraction of the limit makes the last step of growth end on it. */
    uint32_t buckets = table->most_buckets;
    while (buckets >= FIRST_BUCKETS * GROWTH)
        buckets = (buckets + GROWTH - 1) / GROWTH;
    for (int i = 0; i < TABLE_SHARDS; i++) {
        table->shards[i] = (Shard){calloc(buckets, bucket_bytes(table)), buckets, 0};
        if (!table->shards[i].slots) return false;
    }
    return true;
}

void sos_table_free(Table *table) {
    for (int i = 0; i < TABLE_SHARDS; i++)
        free(table->shards[i].slots);
    *table = (Table){0};
}

static int slot_work(uint64_t data) {
    return (int)(data >> SLOT_WORK_SHIFT & 63);
}

static void put(Table *table, const Key *key, uint64_t data) {
    int words = table->words;
    uint64_t *slot = table_bucket(table, key);
    uint64_t *chosen = slot;
    for (int way = 0; way < TABLE_WAYS; way++, slot += words + 1) {
        if (!slot[words] || slot_holds(slot, key, words)) {
            int more_work = slot_work(slot[words]) - slot_work(data);
            data += (uint64_t)max(more_work, 0) << SLOT_WORK_SHIFT;
            table->shards[key_shard(key)].used += !slot[words];
            chosen = slot;
            break;
        }
        if (slot_work(slot[words]) < slot_work(chosen[words])) chosen = slot;
    }
    for (int i = 0; i < words; i++)
        chosen[i] = key->words[i];
    chosen[words] = data;
}

static void grow(Table *table, Shard *shard) {
    Shard old = *shard;
    uint32_t buckets = table->most_buckets;
    if (old.buckets < buckets / GROWTH) buckets = old.buckets * GROWTH;
    uint64_t *slots = calloc(buckets, bucket_bytes(table));
    if (!slots) {
        table->most_buckets = old.buckets;
        return;
    }
    *shard = (Shard){slots, buckets, 0};
    int words = table->words;
    const uint64_t *slot = old.slots;
    for (size_t i = 0; i < (size_t)old.buckets * TABLE_WAYS; i++, slot += words + 1) {
        if (!slot[words]) continue;
        Key key = {.tag = (uint32_t)(slot[words] >> SLOT_TAG_SHIFT)};
        memcpy(key.words, slot, (size_t)words * sizeof *slot);
        key_seal(&key, table);
        put(table, &key, slot[words]);
    }
    free(old.slots);
}

void sos_table_store(Table *table, const Key *key, uint64_t payload, uint64_t work) {
    Shard *shard = &table->shards[key_shard(key)];
    if (shard->buckets < table->most_buckets && shard->used / 2 >= shard->buckets)
        grow(table, shard);
    uint64_t magnitude = (uint64_t)min(64 - __builtin_clzll(work | 1), 63);
    put(table, key, (uint64_t)key->tag << SLOT_TAG_SHIFT | magnitude << SLOT_WORK_SHIFT | payload);
}
