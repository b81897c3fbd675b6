/* Progress, and games in a form that the record reader takes back. */
#ifndef SOS_CLI_PRINT_H
#define SOS_CLI_PRINT_H

#include <stdio.h>

#include "sos.h"

/* Writes over the last such line, if standard error is a terminal. */
__attribute__((format(printf, 1, 2))) void print_progress(const char *format, ...);
void clear_progress(void);

void print_record(FILE *file, const SosGame *game);

/* An empty line, and then the board, the scores and the result. */
void print_position(const SosGame *game);

#endif
