/* Finding a link in a text. Every front end recognises links through here. */
#ifndef SOS_RULES_RECORD_LINK_H
#define SOS_RULES_RECORD_LINK_H

#include "rules/utf8.h"

enum { SOS_LINK_NAME_SIZE = 16, SOS_MAX_PAYLOAD = 8192 };

typedef struct {
    char name[SOS_LINK_NAME_SIZE]; /* what it opens, such as "game" or "puzzle"; "" if no link */
    SosSpan record;                /* decoded; NULL if it holds no game, or is damaged */
    const char *end; /* where the record ends, if the rest of it is the message round the link */
    bool may_be_comment;   /* if it is refused */
    size_t payload_length; /* it may be over the limit, and then the link is refused */
    uint8_t payload[SOS_MAX_PAYLOAD];
} SosLink;

/* What else a text holds, which decides whether a "#" starts a link or a comment. */
typedef struct {
    bool has_record;     /* a size or a grid of its own, even if the record is refused */
    bool is_whole;       /* that record is sound, and has no grid */
    bool spaced_is_link; /* "#4x4 simple" is tried as a link even beside a record */
} SosSurroundings;

/* Finds the first link that holds a game, and decodes it in place; failing that, any other link. */
void sos_link_find(char *text, size_t length, SosSurroundings around, SosLink *link);

#endif
