/* Stands in for the opening book while a new one is made. */
#include "search/play/book.h"

const Opening sos_openings[1];
