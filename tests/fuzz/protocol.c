/* Fuzzes the protocol. The clock leaps a day at each reading, so a search gets one step. */
#include "cli/protocol.h"

#include <string.h>

#include "checks.h"

typedef struct {
    Protocol protocol;
    int64_t microseconds;
    int replies;
    bool refused;
} Host;

static int64_t leap(void *context) {
    Host *host = context;
    return host->microseconds += (int64_t)PROTOCOL_MAX_MS * 1000;
}

static void require_legal(const SosGame *game, const char *text) {
    SosMove move;
    SosGame *copy = NULL;
    require(sos_move_read(text, strlen(text), &move, NULL) == SOS_OK &&
                sos_game_copy(game, &copy, NULL) == SOS_OK &&
                sos_game_play(copy, move, NULL) == SOS_OK,
            "the best move is legal");
    sos_game_free(copy);
}

static void check_reply(void *context, const char *line) {
    Host *host = context;
    require(++host->replies == 1, "a request has at most one reply");
    require_printable(line);
    host->refused = strstr(line, "error ") == line;
    if (strstr(line, "bestmove ") == line) require_legal(host->protocol.game, strchr(line, ' '));
}

static bool handle(Host *host, const char *line, size_t length) {
    const SosGame *before = host->protocol.game;
    host->replies = 0;
    host->refused = false;
    bool goes_on = protocol_handle(&host->protocol, line, length);
    if (host->protocol.game != before) {
        require(!host->refused, "a refusal keeps the position");
        require_round_trip(host->protocol.game);
    }
    return goes_on;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
    Host host = {.protocol = {{leap, check_reply, &host}, SOS_SEARCH_OPTIONS_INIT, NULL}};
    host.protocol.options.level = 1 + (int)(length % SOS_MAX_LEVEL);
    host.protocol.options.node_limit = 100;
    for (size_t start = 0, end = 0; start < length; start = end + 1) {
        for (end = start; end < length && bytes[end] != '\n';)
            end++;
        if (!handle(&host, (const char *)bytes + start, end - start)) break;
    }
    protocol_end(&host.protocol);
    return 0;
}
