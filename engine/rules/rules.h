/* The rules, described once: which there are, how lines run, and whose turn comes next. The game,
 * its records and every search go by this file. */
#ifndef SOS_RULES_RULES_H
#define SOS_RULES_RULES_H

#include "sos.h"

/* ---- The rules that can be chosen, in the order in which a record has them ---- */

typedef enum {
    SOS_RULE_MODE,
    SOS_RULE_BONUS,
    SOS_RULE_PLAYERS,
    SOS_RULE_WORD,
    SOS_RULE_DIAGONALS,
} SosRule;

enum { SOS_RULE_COUNT = SOS_RULE_DIAGONALS + 1 };

/* One value of a rule, and the word for it in a record. */
typedef struct {
    char word[sizeof "diagonals=off"];
    SosRule rule;
    int value;
} SosChoice;

/* Every value of every rule. The last has an empty word. */
extern const SosChoice sos_choices[];

/* The choice that these rules make, or NULL if their value is not a known one. */
const SosChoice *sos_rules_choice(const SosRules *rules, SosRule rule);
void sos_rules_choose(SosRules *rules, SosRule rule, int value);

/* A set of rules has this bit for each. */
#define SOS_RULE_BIT(rule) (1U << (rule))

/* The set of rules that do not have their usual values. Whatever claims an exact value names the
 * changes that it knows, and refuses a game with any other. So a new rule is never played wrongly.
 */
unsigned sos_rules_changed(const SosRules *rules);

/* ---- Lines: three cells in a row ---- */

enum { SOS_ACROSS, SOS_DOWN, SOS_DOWN_RIGHT, SOS_DOWN_LEFT, SOS_DIRECTIONS };

/* From one cell of a line to the next. */
static inline SosCell sos_step(int direction) {
    return (SosCell){(direction != SOS_DOWN) - 2 * (direction == SOS_DOWN_LEFT),
                     direction != SOS_ACROSS};
}

/* Lines run in the first so many directions. */
static inline int sos_rules_directions(const SosRules *rules) {
    return rules->diagonals ? SOS_DIRECTIONS : SOS_DOWN + 1;
}

/* The letter that a line has at `place`, from 0 to 2. */
static inline SosLetter sos_rules_letter(const SosRules *rules, int place) {
    return (place == 1) == (rules->word == SOS_WORD_SOS) ? SOS_O : SOS_S;
}

/* ---- Turns ---- */

/* The first point ends a simple game, so there no turn is ever saved. */
static inline bool sos_rules_save_turns(const SosRules *rules) {
    return rules->mode == SOS_GENERAL && rules->bonus == SOS_PER_LINE;
}

/* A move spends a turn. If it scores it earns one, or where turns are saved, one for each point. */
static inline int sos_turns_left(int turns, int points, bool saves_turns) {
    return turns - 1 + (saves_turns ? points : points > 0);
}

/* A mover with no turn left gives way to the next player, who has one. */
static inline void sos_pass_turn(int *mover, int *turns, int players) {
    if (*turns > 0) return;
    *turns = 1;
    *mover = *mover + 1 == players ? 0 : *mover + 1;
}

#endif
