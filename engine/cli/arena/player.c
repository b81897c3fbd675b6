#include "cli/arena/player.h"

#include <stdio.h>
#include <string.h>

#include "cli/think.h"
#include "protocol/words.h"

enum { DEFAULT_PROGRAM_MS = 100 };

bool player_read(const char *text, int ms, Player *player) {
    static const char prefix[] = "strength:"; /* as in the element's seats */
    bool has_prefix = strncmp(text, prefix, strlen(prefix)) == 0;
    SosSpan number = {has_prefix ? text + strlen(prefix) : text, text + strlen(text)};
    bool is_number = has_prefix || strspn(text, "0123456789") == strlen(text);
    uint64_t strength = 0;
    if (is_number && !word_number(number, SOS_MIN_STRENGTH, SOS_MAX_STRENGTH, &strength))
        return false;
    *player = (Player){.command = is_number ? NULL : text, .strength = (int)strength, .ms = ms};
    return true;
}

bool player_start(Player *player, Cause *cause) {
    if (player->command && !player->program)
        player->program = program_start(player->command, cause);
    return !player->command || player->program;
}

static bool choose(Player *player, const SosGame *game, uint32_t seed, SosMove *move,
                   Cause *cause) {
    if (player->command)
        return program_move(player->program, game, player->ms ? player->ms : DEFAULT_PROGRAM_MS,
                            move, cause);
    if (!player->cache) sos_cache_new(&player->cache, NULL);
    SosSearchOptions options = SOS_SEARCH_OPTIONS_INIT;
    options.strength = player->strength;
    options.seed = seed;
    options.node_limit = player->ms ? 0 : SOS_RATED_NODES;
    options.cache = player->cache;
    *cause = (Cause){"ran out of memory."};
    return think(game, &options, player->ms, move, NULL) == SOS_OK;
}

bool player_play(Player *player, SosGame *game, uint32_t seed, Cause *cause) {
    SosMove move;
    SosError error;
    if (player_start(player, cause) && choose(player, game, seed, &move, cause)) {
        if (sos_game_play(game, move, &error) == SOS_OK) return true;
        snprintf(cause->text, sizeof cause->text, "made an illegal move. %s", error.message);
    }
    player_stop(player);
    return false;
}

void player_stop(Player *player) {
    program_stop(player->program);
    sos_cache_free(player->cache);
    player->program = NULL;
    player->cache = NULL;
}
