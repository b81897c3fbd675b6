#include "people.h"

/* What the person thinks of a move. A point outweighs any number of offers. */
static int appeal(const Person *person, const Position *position, int move, Random *random) {
    LiveLine lines[MAX_LINES_PER_MOVE];
    int points = 0;
    int offers = 0;
    for (int i = sos_position_lines_wanting(position, move, lines); i--;) {
        int sight = lines[i].count ? person->sees_offer : person->sees_point;
        bool straight = lines[i].direction < 2;
        if (!random_chance(random, sight) || !(straight || random_chance(random, sight))) continue;
        points += lines[i].count == 0;
        offers += lines[i].count == 1;
    }
    return points ? points : -offers;
}

SosMove person_move(const Person *person, const SosGame *game, Random *random) {
    Position position;
    sos_position_load(&position, game);
    int16_t moves[MAX_MOVES];
    int best = NO_MOVE;
    int best_appeal = INT32_MIN;
    int equals = 0;
    for (int i = sos_position_legal_moves(&position, moves); i--;) {
        int own = appeal(person, &position, moves[i], random);
        if (own < best_appeal) continue;
        equals = own > best_appeal ? 1 : equals + 1;
        best_appeal = own;
        if (random_below(random, equals) == 0) best = moves[i];
    }
    return sos_position_export(&position, best);
}
