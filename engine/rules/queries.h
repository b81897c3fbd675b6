/* A game's rules and status as values, for callers whose game is not NULL. */
#ifndef SOS_RULES_QUERIES_H
#define SOS_RULES_QUERIES_H

#include "sos.h"

static inline SosRules rules_of(const SosGame *game) {
    SosRules rules = SOS_RULES_INIT(0, 0);
    sos_game_rules(game, &rules);
    return rules;
}

static inline SosStatus status_of(const SosGame *game) {
    SosStatus status = SOS_STATUS_INIT;
    sos_game_status(game, &status);
    return status;
}

#endif
