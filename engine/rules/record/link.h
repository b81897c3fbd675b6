/* Finding a link in a text. Every front end recognises links through here. */
#ifndef SOS_RULES_RECORD_LINK_H
#define SOS_RULES_RECORD_LINK_H

#include "rules/utf8.h"

enum { SOS_LINK_NAME_SIZE = 16, SOS_MAX_PAYLOAD = 8192 };

typedef struct {
    char name[SOS_LINK_NAME_SIZE]; /* what it opens, such as "game" or "puzzle"; "" if no link */
    SosSpan record;                /* decoded; NULL if it holds no game, or is damaged */
    const char *end; /* where the record ends, if the rest of it is the message round the link */
    size_t payload_length;
    uint8_t payload[SOS_MAX_PAYLOAD];
} SosLink;

/* Finds the first link that holds a game, and decodes it in place; failing that, any other link.
 * If the text `has_record` of its own, a "#" with no address before it starts a comment, unless
 * more than a size is joined to it. */
void sos_link_find(char *text, size_t length, bool has_record, SosLink *link);

#endif
