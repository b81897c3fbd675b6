#include "rules/rules.h"

const SosChoice sos_choices[] = {
    {"general", SOS_RULE_MODE, SOS_GENERAL},      {"simple", SOS_RULE_MODE, SOS_SIMPLE},
    {"once", SOS_RULE_BONUS, SOS_ONCE},           {"per-line", SOS_RULE_BONUS, SOS_PER_LINE},
    {"players=2", SOS_RULE_PLAYERS, 2},           {"players=3", SOS_RULE_PLAYERS, 3},
    {"players=4", SOS_RULE_PLAYERS, 4},           {"players=5", SOS_RULE_PLAYERS, 5},
    {"players=6", SOS_RULE_PLAYERS, 6},           {"word=SOS", SOS_RULE_WORD, SOS_WORD_SOS},
    {"word=OSO", SOS_RULE_WORD, SOS_WORD_OSO},    {"diagonals=on", SOS_RULE_DIAGONALS, true},
    {"diagonals=off", SOS_RULE_DIAGONALS, false}, {.word = ""},
};

/* These two have no default, so that the compiler asks for a new rule's case. */
static int value_of(const SosRules *rules, SosRule rule) {
    switch (rule) {
    case SOS_RULE_MODE:
        return (int)rules->mode;
    case SOS_RULE_BONUS:
        return (int)rules->bonus;
    case SOS_RULE_PLAYERS:
        return rules->players;
    case SOS_RULE_WORD:
        return (int)rules->word;
    case SOS_RULE_DIAGONALS:
        return rules->diagonals;
    }
    return -1;
}

void sos_rules_choose(SosRules *rules, SosRule rule, int value) {
    switch (rule) {
    case SOS_RULE_MODE:
        rules->mode = (SosMode)value;
        break;
    case SOS_RULE_BONUS:
        rules->bonus = (SosBonus)value;
        break;
    case SOS_RULE_PLAYERS:
        rules->players = value;
        break;
    case SOS_RULE_WORD:
        rules->word = (SosWord)value;
        break;
    case SOS_RULE_DIAGONALS:
        rules->diagonals = value;
        break;
    }
}

const SosChoice *sos_rules_choice(const SosRules *rules, SosRule rule) {
    for (const SosChoice *choice = sos_choices; choice->word[0]; choice++)
        if (choice->rule == rule && choice->value == value_of(rules, rule)) return choice;
    return NULL;
}

unsigned sos_rules_changed(const SosRules *rules) {
    const SosRules usual = SOS_RULES_INIT(0, 0);
    unsigned changed = 0;
    for (SosRule rule = 0; (int)rule < SOS_RULE_COUNT; rule++)
        if (value_of(rules, rule) != value_of(&usual, rule)) changed |= SOS_RULE_BIT(rule);
    /* A rule that cannot change the game is no change. */
    return sos_rules_save_turns(rules) ? changed : changed & ~SOS_RULE_BIT(SOS_RULE_BONUS);
}
