/* Written by `make proved-book`. */
#include "search/play/book.h"

/* clang-format off */
const Opening sos_proved_openings[] = {
    {0},
};
