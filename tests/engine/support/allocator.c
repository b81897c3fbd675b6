#include "allocator.h"

#include <stdbool.h>
#include <stdlib.h>

Allocator allocator;

static bool refuses(size_t size) {
    size_t request = ++allocator.requests;
    bool refused = (request >= allocator.refuse_first && request <= allocator.refuse_last) ||
                   (allocator.largest_block > 0 && size > allocator.largest_block);
    allocator.refusals += refused;
    return refused;
}

static void *counted(void *block) {
    allocator.live_blocks += block != NULL;
    return block;
}

void *allocator_malloc(size_t size) {
    return refuses(size) ? NULL : counted(malloc(size));
}

void *allocator_calloc(size_t count, size_t size) {
    return refuses(count * size) ? NULL : counted(calloc(count, size));
}

void *allocator_realloc(void *block, size_t size) {
    if (!block) return allocator_malloc(size);
    return refuses(size) ? NULL : realloc(block, size);
}

void allocator_free(void *block) {
    allocator.live_blocks -= block != NULL;
    free(block);
}
