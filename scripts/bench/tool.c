#include "tool.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "search/play/greedy.h"
#include "search/strengths.h"

_Noreturn void tool_fail(const char *message, const char *detail) {
    fprintf(stderr, "%s: %s\n", message, detail);
    exit(EXIT_FAILURE);
}

double tool_now_ms(void) {
    struct timespec now;
    timespec_get(&now, TIME_UTC);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

void tool_allow_flags(char **arguments, const char *const *flags) {
    for (; *arguments; arguments++) {
        const char *const *flag = flags;
        while (*flag && strcmp(*flag, *arguments) != 0)
            flag++;
        if (!*flag && strncmp(*arguments, "--", 2) == 0) tool_fail("Unknown flag", *arguments);
    }
}

const char *tool_option(char **arguments, const char *flag, const char *fallback) {
    for (; *arguments; arguments++) {
        if (strcmp(*arguments, flag) != 0) continue;
        if (!arguments[1]) tool_fail("A value must follow", flag);
        return arguments[1];
    }
    return fallback;
}

int tool_number(char **arguments, const char *flag, int fallback) {
    const char *text = tool_option(arguments, flag, NULL);
    if (!text) return fallback;
    char *end;
    long number = strtol(text, &end, 10);
    if (end == text || *end || number < 0 || number > INT32_MAX)
        tool_fail("A whole number must follow", flag);
    return (int)number;
}

SosGame *tool_game(const char *record) {
    SosGame *game;
    SosError error;
    if (sos_game_read(record, strlen(record), &game, &error)) tool_fail(record, error.message);
    return game;
}

void tool_play(SosGame *game, SosMove move) {
    SosError error;
    if (sos_game_play(game, move, &error)) tool_fail("Illegal move", error.message);
}

SosSearchReport tool_search(const SosGame *game, const SosSearchOptions *options, double ms) {
    double deadline = tool_now_ms() + ms;
    SosSearch *search;
    SosError error;
    if (sos_search_begin(game, options, &search, &error)) tool_fail("No search", error.message);
    while (!sos_search_step(search) && (ms <= 0 || tool_now_ms() < deadline)) {
    }
    SosSearchReport report = SOS_SEARCH_REPORT_INIT;
    sos_search_report(search, &report);
    sos_search_free(search);
    return report;
}

bool tool_play_quiet(SosGame *game, Random *random) {
    Position position;
    sos_position_load(&position, game);
    if (position.counts[CELL_SCORING] || !position.counts[CELL_SAFE]) return false;
    tool_play(game, sos_position_export(&position, sos_greedy_move(&position, random)));
    return true;
}

void tool_play_down_to(SosGame *game, int size, Random *random) {
    Position position;
    do
        sos_position_load(&position, game);
    while (proof_size(&position) > size && tool_play_quiet(game, random));
}
