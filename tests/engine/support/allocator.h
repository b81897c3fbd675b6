/* In tests the library's malloc, calloc, realloc and free are compiled as calls to these. */
#ifndef SOS_TESTS_ALLOCATOR_H
#define SOS_TESTS_ALLOCATOR_H

#include <stddef.h>
#include <stdint.h>

typedef struct {
    /* Refuses the requests from `refuse_first` to `refuse_last`, counted from 1 in `requests`. */
    size_t refuse_first, refuse_last;
    size_t largest_block; /* refuses any larger, unless this is 0 */
    size_t requests, refusals, live_blocks;
} Allocator;

extern Allocator allocator;

void *allocator_malloc(size_t size);
void *allocator_calloc(size_t count, size_t size);
void *allocator_realloc(void *block, size_t size);
void allocator_free(void *block);

#endif
