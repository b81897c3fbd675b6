#include "opening.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

Opening opening_blank(const Position *position) {
    Opening opening = {.key = sos_book_key(position, 0)};
    memset(opening.answers, BOOK_NO_ANSWER, BOOK_SLOTS);
    memset(opening.values, '0', BOOK_SLOTS);
    return opening;
}

int opening_slot(const Position *position, int move) {
    int cell = move_cell(move);
    return move_at(cell_row(cell) * position->columns + cell_column(cell), move_letter(move));
}

void opening_answer(Opening *opening, int slot, int answer, int value) {
    opening->answers[slot] = (char)(BOOK_FIRST_ANSWER + answer);
    opening->values[slot] = (char)('0' + value);
}

void opening_print(const Opening *opening, const SosGame *game) {
    if (strspn(opening->answers, (char[]){BOOK_NO_ANSWER, 0}) == BOOK_SLOTS) return;
    char record[SOS_RECORD_BUFFER];
    sos_game_write(game, record, sizeof record);
    printf("    {0x%016" PRIX64 "U, /* %s */\n     \"", opening->key, record);
    /* Two question marks could start a trigraph. */
    for (const char *answer = opening->answers; *answer; answer++)
        printf("%s%c", strchr("\\?", *answer) ? "\\" : "", *answer);
    printf("\",\n     \"%s\"},\n", opening->values);
}
