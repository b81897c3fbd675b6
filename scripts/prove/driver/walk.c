#include "walk.h"

#include <string.h>

Walk walk_after(const Walk *walk, int move) {
    Walk next = *walk;
    char *end = strchr(next.record, '\0');
    *end = ' ';
    sos_move_write(sos_position_export(&next.position, move), end + 1);
    sos_position_play(&next.position, move);
    return next;
}
