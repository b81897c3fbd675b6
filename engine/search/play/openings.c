/* Written by `make book`. */
#include "search/play/book.h"

const Opening sos_openings[] = {
    {0x0000000000058, 13, 0},  /* 5x4 general once: Ob2 */
    {0x0000000000058, 0, 0},   /* 5x4 general once: Sa1 */
    {0x00000DAF30D58, 24, 0},  /* 5x4 general once Sa1 Oe4: Sc2 */
    {0x00000DAF27D58, 24, 0},  /* 5x4 general once Sa1 Oc4: Sc2 */
    {0x00000DAF27158, 25, 0},  /* 5x4 general once Sa1 Ob4: Oc2 */
    {0x00000DAF26D58, 4, 0},   /* 5x4 general once Sa1 Oa4: Sc4 */
    {0x0000001CD5358, 15, 0},  /* 5x4 general once Sa1 Oa3: Oc2 */
    {0x0000000005358, 14, 0},  /* 5x4 general once Sa1 Oe1: Sc2 */
    {0x0000000000058, 1, 0},   /* 5x4 general once: Oa1 */
    {0x00001B5E57858, 15, 0},  /* 5x4 general once Oa1 Oe4: Oc2 */
    {0x00001B5E50C58, 24, 0},  /* 5x4 general once Oa1 Od4: Sc2 */
    {0x00001B5E4F158, 24, 0},  /* 5x4 general once Oa1 Sd4: Sc2 */
    {0x00001B5E4DC58, 14, 0},  /* 5x4 general once Oa1 Ob4: Sc3 */
    {0x00001B5E4D958, 34, 0},  /* 5x4 general once Oa1 Sb4: Sc1 */
    {0x00001B5E4D858, 15, 0},  /* 5x4 general once Oa1 Oa4: Oc2 */
    {0x0000001CDF458, 34, 0},  /* 5x4 general once Oa1 Oe3: Sc4 */
    {0x0000002B49D58, 34, 0},  /* 5x4 general once Oa1 Sd3: Sc4 */
    {0x0000001CD5458, 15, 0},  /* 5x4 general once Oa1 Oa3: Oc2 */
    {0x0000000E6AB58, 34, 0},  /* 5x4 general once Oa1 Sa3: Sc4 */
    {0x0000000028858, 25, 0},  /* 5x4 general once Oa1 Oe2: Oc3 */
    {0x0000000019558, 27, 0},  /* 5x4 general once Oa1 Se2: Ob3 */
    {0x000000001E858, 15, 0},  /* 5x4 general once Oa1 Oa2: Oc2 */
    {0x000000000F558, 25, 0},  /* 5x4 general once Oa1 Sa2: Oc3 */
    {0x000000000A458, 14, 0},  /* 5x4 general once Oa1 Oe1: Sc2 */
    {0x0000000003858, 14, 0},  /* 5x4 general once Oa1 Od1: Sc2 */
    {0x0000000001D58, 34, 0},  /* 5x4 general once Oa1 Sd1: Sc4 */
    {0x0000000000858, 14, 0},  /* 5x4 general once Oa1 Ob1: Sc2 */
    {0x0000000000558, 34, 0},  /* 5x4 general once Oa1 Sb1: Sc4 */
    {0x0000000000258, 14, 0},  /* 5x4 general once Oe4: Sc3 */
    {0x0000000000158, 34, 0},  /* 5x4 general once Se4: Sc1 */
    {0x0000000000658, 14, 0},  /* 5x4 general once Od4: Sc3 */
    {0x0000000000358, 34, 0},  /* 5x4 general once Sd4: Sc1 */
    {0x0000000001258, 14, 0},  /* 5x4 general once Oc4: Sc3 */
    {0x0000000000958, 34, 1},  /* 5x4 general once Sc4: Sc1 */
    {0x000000001E658, 24, 0},  /* 5x4 general once Oe3: Sc2 */
    {0x000000000F358, 4, 0},   /* 5x4 general once Se3: Sc4 */
    {0x000000005B258, 34, 0},  /* 5x4 general once Od3: Sc1 */
    {0x000000002D958, 34, 0},  /* 5x4 general once Sd3: Sc1 */
    {0x0000000111658, 34, 0},  /* 5x4 general once Oc3: Sc1 */
    {0x0000000088B58, 5, 0},   /* 5x4 general once Sc3: Oc4 */
    {0x000000000025B, 48, -1}, /* 5x5 simple once Oe5: Sa1 */
    {0x000CFD41C695B, 42, -1}, /* 5x5 simple once Oe5 Sa1 Od5: Sb1 */
    {0x000CFD41C355B, 14, 0},  /* 5x5 simple once Oe5 Sa1 Oa5: Sc4 */
    {0x000CFD41E195B, 26, 0},  /* 5x5 simple once Oe5 Sa1 Oa4: Sd3 */
    {0x000CFD5E9855B, 26, 0},  /* 5x5 simple once Oe5 Sa1 Oa3: Sd3 */
    {0x000000000015B, 48, -1}, /* 5x5 simple once Se5: Sa1 */
    {0x000000000065B, 48, -1}, /* 5x5 simple once Od5: Sa1 */
    {0x00001B5E5395B, 39, 0},  /* 5x5 simple once Od5 Sa1 Oa3: Od1 */
    {0x000000000035B, 48, -1}, /* 5x5 simple once Sd5: Sa1 */
    {0x000000000125B, 14, 0},  /* 5x5 simple once Oc5: Sc4 */
    {0x000000000095B, 33, 0},  /* 5x5 simple once Sc5: Ob2 */
    {0x00000011ADE5B, 35, 0},  /* 5x5 simple once Sc5 Ob2 Sb5: Od3 */
    {0x000000005B25B, 44, 0},  /* 5x5 simple once Od4: Sc1 */
    {0x000000011165B, 34, 0},  /* 5x5 simple once Oc4: Sc2 */
    {0x0000000088B5B, 35, 0},  /* 5x5 simple once Sc4: Oc2 */
    {0x000001037E25B, 21, -1}, /* 5x5 simple once Oc3: Oa3 */
    {0x000001205D65B, 45, 0},  /* 5x5 simple once Oc3 Oa3 Oe5: Oc1 */
};

const int sos_opening_count = sizeof sos_openings / sizeof *sos_openings;
