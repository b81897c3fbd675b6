/* Filling in a SosError. Each function accepts a NULL error, and returns the code it is given. */
#ifndef SOS_RULES_ERROR_H
#define SOS_RULES_ERROR_H

#include "rules/utf8.h"
#include "sos.h"

SosResult sos_fail(SosError *error, SosResult code, const char *message);

/* Blames a word, in a message such as: Move 2: "Sa1" is in a cell that is taken.
 * There, the complaint is "is in a cell that is taken". `move_number` is 0 outside the moves.
 * The word may be any bytes: it is cut short and made safe to print. */
SosResult sos_fail_word(SosError *error, SosResult code, SosSpan word, int move_number,
                        const char *complaint);

/* Adds as many whole characters of any bytes as fit, made safe to print. */
void sos_text_printable(SosText *text, SosSpan word);

#endif
