/* Writing records and moves, in the one form that never varies. */
#include "rules/queries.h"
#include "rules/rules.h"
#include "rules/text.h"

static void add_rules(SosText *text, const SosRules *rules) {
    sos_text_fill(text, "%x%", rules->columns, rules->rows);
    unsigned written =
        sos_rules_changed(rules) | SOS_RULE_BIT(SOS_RULE_MODE) | SOS_RULE_BIT(SOS_RULE_BONUS);
    for (SosRule rule = 0; (int)rule < SOS_RULE_COUNT; rule++) {
        if (!(written & SOS_RULE_BIT(rule))) continue;
        sos_text_char(text, ' ');
        sos_text_add(text, sos_rules_choice(rules, rule)->word);
    }
}

static bool is_all_zero(const void *bytes, size_t length) {
    while (length > 0 && ((const char *)bytes)[length - 1] == 0)
        length--;
    return length == 0;
}

static void add_start(SosText *text, const SosRules *rules, const SosStart *start) {
    int rows = is_all_zero(start->letters, sizeof start->letters) ? 0 : rules->rows;
    for (int row = 0; row < rows; row++) {
        sos_text_add(text, row == 0 ? " start=" : "/");
        for (int column = 0; column < rules->columns; column++)
            sos_text_char(text, "-SO"[start->letters[row][column]]);
    }
    if (start->mover != 0) sos_text_fill(text, " mover=%", start->mover + 1, 0);
    int scores = is_all_zero(start->scores, sizeof start->scores) ? 0 : rules->players;
    for (int player = 0; player < scores; player++)
        sos_text_fill(text, player == 0 ? " scores=%" : "-%", start->scores[player], 0);
    if (start->turns != 1) sos_text_fill(text, " turns=%", start->turns, 0);
}

size_t sos_game_write(const SosGame *game, char *text, size_t capacity) {
    SosText record = sos_text_begin(text, capacity);
    SosRules rules = SOS_RULES_INIT(0, 0);
    if (sos_game_rules(game, &rules) != SOS_OK) return 0;
    SosStart start = SOS_START_INIT;
    sos_game_start(game, &start);
    add_rules(&record, &rules);
    add_start(&record, &rules, &start);
    SosMove move;
    for (int i = 0; sos_game_move(game, i, &move, NULL) == SOS_OK; i++) {
        sos_text_char(&record, ' ');
        sos_text_move(&record, move);
    }
    SosStatus status = status_of(game);
    if (status.resigned >= 0) sos_text_fill(&record, " resigned=%", status.resigned + 1, 0);
    return record.length;
}

char *sos_move_write(SosMove move, char text[SOS_MOVE_BUFFER]) {
    SosText name = sos_text_begin(text, SOS_MOVE_BUFFER);
    if ((move.letter == SOS_S || move.letter == SOS_O) &&
        (unsigned)move.cell.column < SOS_MAX_SIDE && (unsigned)move.cell.row < SOS_MAX_SIDE)
        sos_text_move(&name, move);
    return text;
}
