/* Written by `make train`. A row for each Aim. */
#include "search/exact/general/general_order.h"

FITTED int16_t sos_ordering_weights[AIMS][ORDERING_FEATURES] = {
    {0, -8, -45, 32, -15, 28, 0, 35, 20, 2, -10, 33, 18, 25, 12, 0},
    {-8, -8, -13, 8, -6, 20, 0, 12, -3, 0, -12, 0, 3, 10, 16, 0},
};
