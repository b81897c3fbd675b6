#include "protocol/values.h"

#include "rules/queries.h"

static void add_value(SosText *text, const SosSearch *search, SosMove move) {
    int value = 0;
    if (!sos_search_move_value(search, move, &value)) return;
    sos_text_char(text, ' ');
    sos_text_move(text, move);
    sos_text_char(text, '=');
    sos_text_int(text, value);
}

void values_add(SosText *text, const SosGame *game, const SosSearch *search) {
    SosRules rules = rules_of(game);
    for (int row = 0; row < rules.rows; row++) {
        for (int column = 0; column < rules.columns; column++) {
            add_value(text, search, (SosMove){SOS_S, {column, row}});
            add_value(text, search, (SosMove){SOS_O, {column, row}});
        }
    }
}
