/* `sos rate`: finds a player's Elo rating, by games against the strengths that are nearest to it.
 */
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

#include "cli/arena/arena.h"
#include "cli/print.h"

enum { HIGHEST_RATING = 4000 };

/* Below this share of the points, or of those lost, the games show only a bound on the rating. */
static const double ONE_SIDED = 0.1;

typedef struct {
    double rating, error; /* the error is half the 95% interval */
} Estimate;

/* How likely each whole rating is, given the games so far. At first all are equal. */
typedef struct {
    double weights[HIGHEST_RATING + 1];
} Belief;

static void learn(Belief *belief, int opponent_rating, double points) {
    double total = 0;
    for (int rating = 0; rating <= HIGHEST_RATING; rating++) {
        double expected = 1 / (1 + pow(10, (opponent_rating - rating) / 400.0));
        belief->weights[rating] *= pow(expected, points) * pow(1 - expected, 1 - points);
        total += belief->weights[rating];
    }
    for (int rating = 0; rating <= HIGHEST_RATING; rating++)
        belief->weights[rating] /= total;
}

static Estimate estimate_of(const Belief *belief) {
    double mean = 0;
    double variance = 0;
    for (int rating = 0; rating <= HIGHEST_RATING; rating++)
        mean += belief->weights[rating] * rating;
    for (int rating = 0; rating <= HIGHEST_RATING; rating++)
        variance += belief->weights[rating] * (rating - mean) * (rating - mean);
    return (Estimate){mean, 1.96 * sqrt(variance)};
}

/* A game against an equal tells the most. */
static int nearest_strength(double rating) {
    int strength = SOS_MIN_STRENGTH;
    while (strength < SOS_MAX_STRENGTH &&
           2 * rating > sos_strength_rating(strength) + sos_strength_rating(strength + 1))
        strength++;
    return strength;
}

static void print_rating(const Arena *arena, const Tally tallies[], Estimate estimate) {
    printf("%s, seed %" PRIu32 "\n", arena->arguments->operands[0], arena->arguments->search.seed);
    double score = 0;
    for (int strength = SOS_MIN_STRENGTH; strength <= SOS_MAX_STRENGTH; strength++) {
        const Tally *tally = &tallies[strength];
        if (!tally->won && !tally->drawn && !tally->lost) continue;
        printf("against %2d, rated %4d: ", strength, sos_strength_rating(strength));
        tally_print(tally);
        score += tally->points / arena->played;
    }
    if (arena->forfeits) printf("forfeits %d\n", arena->forfeits);
    if (score < ONE_SIDED) puts("It lost nearly every game, so it may be weaker than this.");
    if (score > 1 - ONE_SIDED) puts("It won nearly every game, so it may be stronger than this.");
    printf("rating %.0f ± %.0f\n", estimate.rating, estimate.error);
}

int command_rate(const Arguments *arguments) {
    Arena arena;
    int status = arena_open(&arena, arguments, 1);
    if (status != EXIT_SUCCESS) return arena_close(&arena, status);
    Belief belief;
    for (int rating = 0; rating <= HIGHEST_RATING; rating++)
        belief.weights[rating] = 1.0 / (HIGHEST_RATING + 1);

    Tally tallies[SOS_MAX_STRENGTH + 1] = {0};
    Player *opponent = &arena.players[1];
    Estimate estimate = estimate_of(&belief);
    opponent->strength = nearest_strength(estimate.rating);
    for (double points = 0; arena_play(&arena, &points);) {
        tally_add(&tallies[opponent->strength], points);
        learn(&belief, sos_strength_rating(opponent->strength), points);
        estimate = estimate_of(&belief);
        print_progress("game %d of %d, rating %.0f ± %.0f", arena.played, arguments->games,
                       estimate.rating, estimate.error);
        /* Each opponent is met from both seats. */
        if (arena.played % 2 == 0) opponent->strength = nearest_strength(estimate.rating);
    }
    clear_progress();
    if (arena.played) print_rating(&arena, tallies, estimate);
    return arena_close(&arena, status);
}
