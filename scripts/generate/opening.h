/* Writes the entries of the engine's book. The board must be no taller than wide. */
#ifndef SOS_SCRIPTS_OPENING_H
#define SOS_SCRIPTS_OPENING_H

#include "search/play/book.h"

Opening opening_blank(const Position *position);

/* The book's number for a move, which is also the slot for the answer to it. */
int opening_slot(const Position *position, int move);

void opening_answer(Opening *opening, int slot, int answer, int value);

/* Prints it as C, unless it has no answer. `game` stands at its position. */
void opening_print(const Opening *opening, const SosGame *game);

#endif
