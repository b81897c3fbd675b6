/* Written by `make ratings`. */
#include "search/strengths.h"

const int16_t sos_ratings[SOS_MAX_STRENGTH] = {
    400, 660, 870, 1040, 1230, 1450, 1640, 1860, 2000, 2180, 2430, 2480,
};
