#include "search/book.h"
const Opening sos_openings[] = {{1, 0, 0}};
const int sos_opening_count = 1;
