/* Written by `make ratings`. */
#include "search/strengths.h"

const int16_t sos_ratings[SOS_MAX_STRENGTH] = {
    400, 660, 880, 1040, 1230, 1440, 1610, 1770, 1930, 2080, 2250, 2390,
};
