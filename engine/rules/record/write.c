/* Writing records and moves, in the one form that never varies. */
#include "rules/text.h"

static void add_rules(SosText *text, const SosRules *rules) {
    sos_text_int(text, rules->columns);
    sos_text_char(text, 'x');
    sos_text_int(text, rules->rows);
    sos_text_add(text, rules->mode == SOS_SIMPLE ? " simple" : " general");
    sos_text_add(text, rules->bonus == SOS_PER_LINE ? " per-line" : " once");
    if (rules->players != 2) {
        sos_text_add(text, " players=");
        sos_text_int(text, rules->players);
    }
    if (rules->word == SOS_WORD_OSO) sos_text_add(text, " word=OSO");
    if (!rules->diagonals) sos_text_add(text, " diagonals=off");
}

size_t sos_game_write(const SosGame *game, char *text, size_t capacity) {
    SosText record = sos_text_begin(text, capacity);
    SosRules rules = SOS_RULES_INIT(0, 0);
    if (sos_game_rules(game, &rules) != SOS_OK) return 0;
    add_rules(&record, &rules);
    SosMove move;
    for (int i = 0; sos_game_move(game, i, &move, NULL) == SOS_OK; i++) {
        sos_text_char(&record, ' ');
        sos_text_move(&record, move);
    }
    return record.length;
}

char *sos_move_write(SosMove move, char text[SOS_MOVE_BUFFER]) {
    SosText name = sos_text_begin(text, SOS_MOVE_BUFFER);
    if ((move.letter == SOS_S || move.letter == SOS_O) &&
        (unsigned)move.cell.column < SOS_MAX_SIDE && (unsigned)move.cell.row < SOS_MAX_SIDE)
        sos_text_move(&name, move);
    return text;
}
