/* What every legal move would do. */
#include "search/core/position.h"

static SosEffect effect_of(const Field *field, int move, const SosSearch *solved) {
    SosEffect effect = {
        .move = sos_field_export(field, move),
        .points = field_points(field, move),
        .trap = field_is_frozen(field, move_cell(move)),
    };
    if (!effect.points && field->turns == 1)
        effect.offers = field_offers(field, move);
    else if (!field->simple)
        effect.sets_up = field_offers(field, move);
    effect.exact = sos_search_move_value(solved, effect.move, &effect.outcome);
    if (effect.exact) effect.outcome += sos_field_lead(field, field->mover);
    return effect;
}

size_t sos_game_survey(const SosGame *game, const SosSearch *solved, SosEffect *effects,
                       size_t capacity) {
    SosStatus status = SOS_STATUS_INIT;
    if (sos_game_status(game, &status) != SOS_OK || status.over) return 0;
    Field field;
    int16_t moves[FIELD_MAX_MOVES];
    sos_field_load(&field, game);
    size_t count = (size_t)sos_field_legal_moves(&field, moves);
    /* Under OSO the field lists O first. */
    for (size_t i = 0; effects && i < count && i < capacity; i++)
        effects[i] = effect_of(&field, moves[i ^ field.swapped], solved);
    return count;
}
