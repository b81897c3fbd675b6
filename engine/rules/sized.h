/* Copying the public structs that begin with `size`, so that a program built against another
 * version of sos.h keeps working. A new member must make its struct larger: one that fits into the
 * padding at the end could not be told from that padding. */
#ifndef SOS_RULES_SIZED_H
#define SOS_RULES_SIZED_H

#include "sos.h"

/* The `least` size to accept: name the member that was last when the struct was first released. */
#define SOS_SIZE_THROUGH(type, member) (offsetof(type, member) + sizeof(((type *)0)->member))

/* Copies the caller's struct over `own`, which comes from its _INIT macro, so members that the
 * caller lacks keep their defaults. Returns false for NULL, for a size under `least`, and where the
 * caller has set a member that this version does not know. */
bool sos_sized_read(void *own, const void *given, size_t least);

/* Copies as much of `own` as the caller's struct holds. Returns false for NULL and for a size under
 * `least`. */
bool sos_sized_write(const void *own, void *given, size_t least);

#endif
