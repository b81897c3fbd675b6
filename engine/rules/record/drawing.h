/* A board as rows of letters: the word "start=S--S/----", or a grid with one row to a line. */
#ifndef SOS_RULES_RECORD_DRAWING_H
#define SOS_RULES_RECORD_DRAWING_H

#include "rules/record/scanner.h"

typedef struct {
    SosSpan typed;
    int length;
    uint8_t letters[SOS_MAX_SIDE];
} SosDrawnRow;

/* It starts as zeroes. */
typedef struct {
    int row_count;
    int labelled_columns; /* by a line "a b c", or 0 */
    SosDrawnRow rows[SOS_MAX_SIDE];
} SosDrawing;

SosResult sos_drawing_read_word(SosDrawing *drawing, SosSpan word, SosError *error);

/* Whether the scanner's next word starts a line that is meant as part of a grid. */
bool sos_drawing_is_next(SosScanner scanner);

/* Takes all the lines of that grid off the scanner. */
SosResult sos_drawing_read_grid(SosDrawing *drawing, SosScanner *scanner, SosError *error);

/* The width that most of the drawing has. */
int sos_drawing_columns(const SosDrawing *drawing);

/* Refuses a drawing that is not of the rules' size, naming the row at fault. */
SosResult sos_drawing_check_size(const SosDrawing *drawing, const SosRules *rules, SosError *error);

#endif
