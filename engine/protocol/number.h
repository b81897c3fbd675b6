#ifndef SOS_PROTOCOL_NUMBER_H
#define SOS_PROTOCOL_NUMBER_H

#include "rules/utf8.h"

/* Reads decimal digits and nothing else, where strtoul would take signs and spaces too. Returns
 * false outside the range. */
bool number_read(SosSpan word, uint32_t least, uint32_t most, uint64_t *number);

#endif
