#include "rules/sized.h"

#include <string.h>

enum { LARGEST_STRUCT = 4096 }; /* a larger size means that the struct was never initialised */

static size_t size_of(const void *sized) {
    return *(const size_t *)sized;
}

static bool is_usable(const void *given, size_t least) {
    return given && size_of(given) >= least && size_of(given) <= LARGEST_STRUCT;
}

static void copy_shared_members(void *to, const void *from) {
    size_t shared = size_of(to) < size_of(from) ? size_of(to) : size_of(from);
    memcpy((char *)to + sizeof(size_t), (const char *)from + sizeof(size_t),
           shared - sizeof(size_t));
}

bool sos_sized_read(void *own, const void *given, size_t least) {
    if (!is_usable(given, least)) return false;
    for (size_t i = size_of(own); i < size_of(given); i++)
        if (((const char *)given)[i] != 0) return false;
    copy_shared_members(own, given);
    return true;
}

bool sos_sized_write(const void *own, void *given, size_t least) {
    if (!is_usable(given, least)) return false;
    copy_shared_members(given, own);
    return true;
}
