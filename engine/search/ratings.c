/* Written by `make ratings`. */
#include "search/strengths.h"

const int16_t sos_ratings[SOS_MAX_STRENGTH] = {
    400, 660, 870, 1040, 1220, 1450, 1670, 1910, 2130, 2370, 2530, 2700,
};
