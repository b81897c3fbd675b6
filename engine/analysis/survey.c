/* What every legal move would do. */
#include "search/core/position.h"

static SosEffect effect_of(const Position *position, int move, const SosSearch *solved) {
    SosEffect effect = {
        .move = sos_position_export(position, move),
        .points = position_points(position, move),
        .trap = position->turns == 1 && position_is_trap(position, move_cell(move)),
    };
    if (!effect.points && position->turns == 1)
        effect.offers = position_offers(position, move);
    else if (!position->simple)
        effect.sets_up = position_offers(position, move);
    effect.exact = sos_search_move_value(solved, effect.move, &effect.outcome);
    if (effect.exact) effect.outcome += sos_position_lead(position, position->mover);
    return effect;
}

size_t sos_game_survey(const SosGame *game, const SosSearch *solved, SosEffect *effects,
                       size_t capacity) {
    SosStatus status = SOS_STATUS_INIT;
    if (sos_game_status(game, &status) != SOS_OK || status.over) return 0;
    Position position;
    int16_t moves[MAX_MOVES];
    sos_position_load(&position, game);
    size_t count = (size_t)sos_position_legal_moves(&position, moves);
    /* Under OSO the position lists O first. */
    for (size_t i = 0; effects && i < count && i < capacity; i++)
        effects[i] = effect_of(&position, moves[i ^ position.oso], solved);
    return count;
}
