/* Written by `make book`. */
#include "search/play/book.h"

const Opening sos_openings[] = {
    {0x0000000000058, 14, 0},  /* 5x4 general once: Sc2 */
    {0x0000000000058, 0, 0},   /* 5x4 general once: Sa1 */
    {0x00000DAF30D58, 24, 0},  /* 5x4 general once Sa1 Oe4: Sc2 */
    {0x00000DAF27158, 25, 0},  /* 5x4 general once Sa1 Ob4: Oc2 */
    {0x00000DAF26D58, 16, 0},  /* 5x4 general once Sa1 Oa4: Sd3 */
    {0x0000000005358, 14, 0},  /* 5x4 general once Sa1 Oe1: Sc2 */
    {0x0000000000058, 1, 0},   /* 5x4 general once: Oa1 */
    {0x00001B5E57858, 15, 0},  /* 5x4 general once Oa1 Oe4: Oc2 */
    {0x00001B5E50C58, 24, 0},  /* 5x4 general once Oa1 Od4: Sc2 */
    {0x00001B5E4F158, 24, 0},  /* 5x4 general once Oa1 Sd4: Sc2 */
    {0x00001B5E4E858, 24, 0},  /* 5x4 general once Oa1 Oc4: Sc2 */
    {0x00001B5E4DC58, 24, 0},  /* 5x4 general once Oa1 Ob4: Sc2 */
    {0x00001B5E4D958, 25, 0},  /* 5x4 general once Oa1 Sb4: Oc2 */
    {0x00001B5E4D858, 14, 0},  /* 5x4 general once Oa1 Oa4: Sc2 */
    {0x0000001CDF458, 14, 0},  /* 5x4 general once Oa1 Oe3: Sc2 */
    {0x0000000E74B58, 15, 0},  /* 5x4 general once Oa1 Se3: Oc2 */
    {0x0000001CD5458, 14, 0},  /* 5x4 general once Oa1 Oa3: Sc2 */
    {0x0000000E6AB58, 14, 0},  /* 5x4 general once Oa1 Sa3: Sc2 */
    {0x0000000028858, 15, 0},  /* 5x4 general once Oa1 Oe2: Oc2 */
    {0x0000000019558, 25, 0},  /* 5x4 general once Oa1 Se2: Oc3 */
    {0x000000001E858, 15, 0},  /* 5x4 general once Oa1 Oa2: Oc2 */
    {0x000000000F558, 25, 0},  /* 5x4 general once Oa1 Sa2: Oc3 */
    {0x000000000A458, 34, 0},  /* 5x4 general once Oa1 Oe1: Sc4 */
    {0x0000000003858, 14, 0},  /* 5x4 general once Oa1 Od1: Sc2 */
    {0x0000000001D58, 34, 0},  /* 5x4 general once Oa1 Sd1: Sc4 */
    {0x0000000001458, 14, 0},  /* 5x4 general once Oa1 Oc1: Sc2 */
    {0x0000000000858, 14, 0},  /* 5x4 general once Oa1 Ob1: Sc2 */
    {0x0000000000558, 34, 0},  /* 5x4 general once Oa1 Sb1: Sc4 */
    {0x0000000000258, 14, 0},  /* 5x4 general once Oe4: Sc3 */
    {0x0000000000158, 34, 0},  /* 5x4 general once Se4: Sc1 */
    {0x0000000000658, 14, 0},  /* 5x4 general once Od4: Sc3 */
    {0x0000000000358, 34, 0},  /* 5x4 general once Sd4: Sc1 */
    {0x0000000001258, 34, 0},  /* 5x4 general once Oc4: Sc1 */
    {0x0000000000958, 34, 1},  /* 5x4 general once Sc4: Sc1 */
    {0x000000001E658, 15, 0},  /* 5x4 general once Oe3: Oc3 */
    {0x000000000F358, 24, 0},  /* 5x4 general once Se3: Sc2 */
    {0x000000005B258, 34, 0},  /* 5x4 general once Od3: Sc1 */
    {0x000000002D958, 34, 0},  /* 5x4 general once Sd3: Sc1 */
    {0x0000000111658, 34, 0},  /* 5x4 general once Oc3: Sc1 */
    {0x0000000088B58, 32, 0},  /* 5x4 general once Sc3: Sb1 */
    {0x000000000005B, 24, 1},  /* 5x5 simple once: Sc3 */
    {0x000000000005B, 0, 1},   /* 5x5 simple once: Sa1 */
    {0x000000000005B, 1, 1},   /* 5x5 simple once: Oa1 */
    {0x0019FA837C45B, 24, 1},  /* 5x5 simple once Oa1 Oe5: Sc3 */
    {0x00001B5E5785B, 24, 1},  /* 5x5 simple once Oa1 Od5: Sc3 */
    {0x0000001CDF45B, 12, 1},  /* 5x5 simple once Oa1 Oc5: Sb4 */
    {0x000000002885B, 12, 1},  /* 5x5 simple once Oa1 Ob5: Sb4 */
    {0x000000000A45B, 24, 1},  /* 5x5 simple once Oa1 Oa5: Sc3 */
    {0x0000521AF245B, 25, 1},  /* 5x5 simple once Oa1 Od4: Oc3 */
    {0x000000568985B, 15, 1},  /* 5x5 simple once Oa1 Oc4: Ob3 */
    {0x0000002B49D5B, 14, 1},  /* 5x5 simple once Oa1 Sc4: Sb3 */
    {0x000000006545B, 25, 1},  /* 5x5 simple once Oa1 Ob4: Oc3 */
    {0x000000000385B, 32, 1},  /* 5x5 simple once Oa1 Oa4: Sd2 */
    {0x000000011185B, 36, 1},  /* 5x5 simple once Oa1 Ob3: Sd4 */
    {0x000000000145B, 16, 1},  /* 5x5 simple once Oa1 Oa3: Sb4 */
    {0x0000000000B5B, 46, 1},  /* 5x5 simple once Oa1 Sa3: Se4 */
    {0x000000005B45B, 36, 1},  /* 5x5 simple once Oa1 Ob2: Sd4 */
    {0x000000000085B, 16, 1},  /* 5x5 simple once Oa1 Oa2: Sb4 */
    {0x000000000025B, 48, -1}, /* 5x5 simple once Oe5: Sa1 */
    {0x000CFD41C355B, 14, 0},  /* 5x5 simple once Oe5 Sa1 Oa5: Sc4 */
    {0x000CFD41E195B, 26, 0},  /* 5x5 simple once Oe5 Sa1 Oa4: Sd3 */
    {0x000CFD5E9855B, 26, 0},  /* 5x5 simple once Oe5 Sa1 Oa3: Sd3 */
    {0x000000000015B, 48, -1}, /* 5x5 simple once Se5: Sa1 */
    {0x000000000065B, 48, -1}, /* 5x5 simple once Od5: Sa1 */
    {0x00006D793A95B, 18, -1}, /* 5x5 simple once Od5 Sa1 Od4: Sb1 */
    {0x000000000035B, 48, -1}, /* 5x5 simple once Sd5: Sa1 */
    {0x000000000125B, 14, 0},  /* 5x5 simple once Oc5: Sc4 */
    {0x000000000095B, 33, 0},  /* 5x5 simple once Sc5: Ob2 */
    {0x00000011ADE5B, 35, 0},  /* 5x5 simple once Sc5 Ob2 Sb5: Od3 */
    {0x000000005B25B, 44, 0},  /* 5x5 simple once Od4: Sc1 */
    {0x000000011165B, 34, 0},  /* 5x5 simple once Oc4: Sc2 */
    {0x0000000088B5B, 35, 0},  /* 5x5 simple once Sc4: Oc2 */
    {0x000001037E25B, 0, -1},  /* 5x5 simple once Oc3: Sa1 */
};

const int sos_opening_count = sizeof sos_openings / sizeof *sos_openings;
