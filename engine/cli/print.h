/* Games on the standard output, in a form that the record reader takes back. */
#ifndef SOS_CLI_PRINT_H
#define SOS_CLI_PRINT_H

#include "sos.h"

void print_record(const SosGame *game);

/* An empty line, and then the board, the scores and the result. */
void print_position(const SosGame *game);

#endif
