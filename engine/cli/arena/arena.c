#include "cli/arena/arena.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "cli/load.h"
#include "cli/print.h"
#include "cli/system.h"
#include "rules/queries.h"
#include "search/core/random.h"

static int fail_to_write(const Arena *arena) {
    fprintf(stderr, "sos: Cannot write %s: %s.\n", arena->arguments->records, strerror(errno));
    return EXIT_FAILURE;
}

int arena_open(Arena *arena, const Arguments *arguments, int operands) {
    *arena = (Arena){.arguments = arguments};
    for (int i = 0; i < operands; i++) {
        if (player_read(arguments->operands[i], arguments->ms, &arena->players[i])) continue;
        fprintf(stderr,
                "sos: \"%s\" is not a player: give a strength from 1 to 12, or a command.\n",
                arguments->operands[i]);
        return EXIT_USAGE;
    }
    arena->start = load_text(arguments->rules);
    if (!arena->start) return EXIT_FAILURE;
    if (status_of(arena->start).over) {
        fputs("sos: The game given as --rules is over.\n", stderr);
        return EXIT_FAILURE;
    }
    SosRules rules = rules_of(arena->start);
    arena->seats = rules.players;

    system_catch_interruptions();
    for (Player *player = arena->players; player < arena->players + operands; player++) {
        Cause cause;
        if (player_start(player, &cause)) continue;
        if (!system_is_interrupted())
            fprintf(stderr, "sos: No game was played, since \"%s\" %s\n", player->command,
                    cause.text);
        return EXIT_FAILURE;
    }
    if (arguments->records) arena->records = system_create_file(arguments->records);
    return arguments->records && !arena->records ? fail_to_write(arena) : EXIT_SUCCESS;
}

static Random random_for(const Arena *arena, int number) {
    return (Random){scramble((uint64_t)arena->arguments->search.seed << 32 | (uint32_t)number)};
}

static void play_quiet_move(SosGame *game, Random *random) {
    SosEffect effects[2 * SOS_MAX_CELLS];
    size_t count = sos_game_survey(game, NULL, effects, sizeof effects / sizeof *effects);
    int quiet = 0;
    for (size_t i = 0; i < count; i++)
        if (!effects[i].points && !effects[i].offers && !effects[i].sets_up)
            effects[quiet++] = effects[i];
    if (quiet) sos_game_play(game, effects[random_below(random, quiet)].move, NULL);
}

static void announce_forfeit(const Arena *arena, const Player *player, const SosGame *game,
                             const Cause *cause) {
    char record[SOS_RECORD_BUFFER];
    sos_game_write(game, record, sizeof record);
    clear_progress();
    fprintf(stderr, "Game %d is lost by \"%s\", which %s\n  position %s\n", arena->played + 1,
            player->command ? player->command : "sos", cause->text, record);
}

/* Returns the points of the first player, who is in `seat`. */
static double play_out(Arena *arena, SosGame *game, int seat) {
    Random random = random_for(arena, arena->played);
    SosStatus status = status_of(game);
    for (; !status.over; status = status_of(game)) {
        Player *player = &arena->players[status.mover != seat];
        Cause cause;
        bool has_moved =
            player_play(player, game, (uint32_t)random_below(&random, INT32_MAX), &cause);
        if (system_is_interrupted()) return 0;
        if (has_moved) continue;
        announce_forfeit(arena, player, game, &cause);
        arena->forfeits++;
        sos_game_resign(game, status.mover, NULL); /* a game for more stays unfinished */
        return status.mover != seat;
    }
    return status.winners >> seat & 1 ? 1.0 / __builtin_popcount(status.winners) : 0;
}

bool arena_play(Arena *arena, double *points) {
    SosGame *game = NULL;
    SosError error;
    if (arena->played == arena->arguments->games) return false;
    if (sos_game_copy(arena->start, &game, &error) != SOS_OK) {
        print_error(&error);
        return false;
    }
    Random opening = random_for(arena, -1 - arena->played / arena->seats);
    for (int i = 0; i < arena->opening_moves; i++)
        play_quiet_move(game, &opening);
    *points = play_out(arena, game, arena->played % arena->seats);

    bool counts = !system_is_interrupted();
    arena->played += counts;
    if (counts && arena->records) print_record(arena->records, game);
    sos_game_free(game);
    return counts;
}

int arena_close(Arena *arena, int status) {
    player_stop(&arena->players[0]);
    player_stop(&arena->players[1]);
    sos_game_free(arena->start);
    if (status == EXIT_SUCCESS && arena->played < arena->arguments->games) status = EXIT_FAILURE;
    if (!arena->records) return status;
    bool has_failed = ferror(arena->records);
    return fclose(arena->records) != 0 || has_failed ? fail_to_write(arena) : status;
}

void tally_add(Tally *tally, double points) {
    tally->won += points == 1;
    tally->drawn += points > 0 && points < 1;
    tally->lost += points == 0;
    tally->points += points;
    tally->squares += points * points;
}

void tally_print(const Tally *tally) {
    printf("%d won, %d drawn, %d lost\n", tally->won, tally->drawn, tally->lost);
}
