/* Checking a start position, and writing its letters on a board. */
#ifndef SOS_RULES_START_H
#define SOS_RULES_START_H

#include "rules/board.h"
#include "rules/utf8.h"

/* The parts of a start as they were typed, for a refusal to quote. Those that were not are NULL. */
typedef struct {
    SosSpan letters, mover, scores, turns;
} SosStartWords;

/* The rules must be valid. */
SosResult sos_start_set_up(const SosRules *rules, const SosStart *start, const SosStartWords *words,
                           SosBoard *board, SosError *error);

#endif
