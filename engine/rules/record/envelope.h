/* The form in which links are written: #game-6x6-general-once-Sa1-Oc3-Z4k2m9a
 *
 * A name, the record, a payload after "P" if there is one, and a check after "Z". It has only
 * letters, digits and single hyphens, since chat programs cut links at most other characters. */
#ifndef SOS_RULES_RECORD_ENVELOPE_H
#define SOS_RULES_RECORD_ENVELOPE_H

#include "rules/record/link.h"

enum { SOS_ENVELOPE_BUFFER = SOS_RECORD_BUFFER + 2 * SOS_MAX_PAYLOAD };

/* Writes what follows the "#". `name` is lower-case letters. */
void sos_envelope_write(const SosGame *game, SosSpan name, SosSpan payload,
                        char envelope[SOS_ENVELOPE_BUFFER]);

/* Turns the envelope that starts `text` into its name and record, in place, and stores its payload.
 * Returns the end of the record, or NULL if the envelope has been cut short or altered. */
char *sos_envelope_open(char *text, const char *end, SosLink *link);

#endif
