#include "protocol/protocol.h"

#include "protocol/values.h"
#include "protocol/words.h"
#include "rules/error.h"
#include "rules/queries.h"

static SosResult expect_end(SosSpan rest, SosError *error) {
    SosSpan word = words_take(&rest);
    if (is_empty(word)) return SOS_OK;
    return sos_fail_word(error, SOS_BAD_WORD, word, 0, "is not part of this request");
}

static SosResult read_movetime(SosSpan rest, uint64_t *ms, SosError *error) {
    SosSpan after_keyword = rest;
    if (!word_is(words_take(&after_keyword), "movetime")) return expect_end(rest, error);
    SosSpan number = words_take(&after_keyword);
    if (is_empty(number))
        return sos_fail(error, SOS_BAD_ARGUMENT, "A number of milliseconds must follow movetime.");
    if (!word_number(number, 0, PROTOCOL_MAX_MS, ms))
        return sos_fail_word(error, SOS_BAD_ARGUMENT, number, 0,
                             "is not a whole number of milliseconds from 0 to 86400000");
    return expect_end(after_keyword, error);
}

static SosResult fail_without_position(SosError *error) {
    return sos_fail(error, SOS_BAD_ARGUMENT, "There is no position yet: send one first.");
}

static void send(const Protocol *protocol, const char *line) {
    protocol->host.send(protocol->host.context, line);
}

static int64_t now(const Protocol *protocol) {
    return protocol->host.microseconds(protocol->host.context);
}

static void send_report(const Protocol *protocol) {
    SosTask task = protocol->options.task;
    SosSearchReport report = SOS_SEARCH_REPORT_INIT;
    sos_search_report(protocol->search, &report);
    char line[VALUES_SIZE + 64];
    SosText text = sos_text_begin(line, sizeof line);
    if (task == SOS_CHOOSE_MOVE) {
        sos_text_add(&text, "bestmove ");
        sos_text_move(&text, report.move);
    } else {
        sos_text_add(&text, "value ");
        sos_text_int(&text, report.value);
        if (task == SOS_SOLVE_ALL) values_add(&text, protocol->game, protocol->search);
        sos_text_add(&text, " nodes ");
        sos_text_int(&text, (int64_t)report.nodes);
        if (!report.exact) sos_text_add(&text, " unfinished");
    }
    send(protocol, line);
}

/* Below the top strength a search is brief, and its move must depend on the seed alone. */
static bool ignores_clock(const SosSearchOptions *options) {
    return options->task == SOS_CHOOSE_MOVE && options->strength < SOS_MAX_STRENGTH;
}

static SosResult begin_search(Protocol *protocol, SosTask task, SosSpan rest, SosError *error) {
    int64_t received = now(protocol);
    uint64_t ms = PROTOCOL_DEFAULT_MS;
    SosResult result = read_movetime(rest, &ms, error);
    if (result != SOS_OK) return result;
    if (!protocol->game) return fail_without_position(error);

    protocol->options.task = task;
    /* Only moves build on earlier proofs, so the other replies depend on the position alone. */
    if (task != SOS_CHOOSE_MOVE) sos_cache_clear(protocol->options.cache);
    if (!protocol->options.cache) sos_cache_new(&protocol->options.cache, NULL);
    protocol->deadline =
        ignores_clock(&protocol->options) ? INT64_MAX : received + (int64_t)ms * 1000;
    return sos_search_begin(protocol->game, &protocol->options, &protocol->search, error);
}

/* Returns false if nothing has happened. */
static bool receive(Protocol *protocol, bool may_wait) {
    Input *input = &protocol->input;
    size_t room = input_make_room(input);
    if (room == 0 || input->closed) return false;
    int count =
        protocol->host.receive(protocol->host.context, input->bytes + input->end, room, may_wait);
    if (count < 0)
        input->closed = true;
    else
        input->end += (size_t)count;
    return count != 0;
}

/* Requests wait their turn, but a "stop" among them acts at once. */
static bool is_stop_waiting(const Input *input) {
    SosSpan rest = input_whole_lines(input);
    while (!is_empty(rest)) {
        SosSpan line = {rest.start, rest.start};
        while (line.end < rest.end && *line.end != '\n')
            line.end++;
        rest.start = line.end + (line.end < rest.end);
        if (word_is(words_take(&line), "stop") && is_empty(words_take(&line))) return true;
    }
    return false;
}

static void step_search(Protocol *protocol) {
    receive(protocol, false);
    if (!ignores_clock(&protocol->options) && is_stop_waiting(&protocol->input))
        protocol->deadline = INT64_MIN;
    if (!sos_search_step(protocol->search) && now(protocol) < protocol->deadline) return;
    send_report(protocol); /* first, since freeing a large table takes time */
    sos_search_free(protocol->search);
    protocol->search = NULL;
}

static SosResult set_position(Protocol *protocol, SosSpan record, SosError *error) {
    SosGame *game = NULL;
    SosResult result =
        sos_game_read(record.start, (size_t)(record.end - record.start), &game, error);
    if (result != SOS_OK) return result;
    sos_game_free(protocol->game);
    protocol->game = game;
    return SOS_OK;
}

static SosResult answer(const Protocol *protocol, SosSpan rest, const char *reply,
                        SosError *error) {
    SosResult result = expect_end(rest, error);
    if (result == SOS_OK) send(protocol, reply);
    return result;
}

static SosResult answer_status(const Protocol *protocol, SosSpan rest, SosError *error) {
    SosRules rules = SOS_RULES_INIT(0, 0);
    if (sos_game_rules(protocol->game, &rules) != SOS_OK) return fail_without_position(error);
    SosStatus status = status_of(protocol->game);
    char reply[128];
    SosText text = sos_text_begin(reply, sizeof reply);
    sos_text_fill(&text, status.over ? "status over scores" : "status mover % turns % scores",
                  status.mover + 1, status.turns);
    for (int player = 0; player < rules.players; player++)
        sos_text_fill(&text, " %", status.scores[player], 0);
    if (status.resigned >= 0) sos_text_fill(&text, " resigned %", status.resigned + 1, 0);
    return answer(protocol, rest, reply, error);
}

static SosResult dispatch(Protocol *protocol, SosSpan rest, SosError *error) {
    if (rest.end - rest.start > INPUT_MAX_LINE)
        return sos_fail(error, SOS_TOO_LARGE, "The line is too long: the limit is 65600 bytes.");
    SosSpan verb = words_take(&rest);
    if (is_empty(verb)) return SOS_OK;
    if (word_is(verb, "sos")) return answer(protocol, rest, "sosok", error);
    if (word_is(verb, "isready")) return answer(protocol, rest, "readyok", error);
    if (word_is(verb, "position")) return set_position(protocol, rest, error);
    if (word_is(verb, "status")) return answer_status(protocol, rest, error);
    if (word_is(verb, "stop")) return expect_end(rest, error);
    if (word_is(verb, "go")) return begin_search(protocol, SOS_CHOOSE_MOVE, rest, error);
    if (word_is(verb, "solve")) return begin_search(protocol, SOS_SOLVE, rest, error);
    if (word_is(verb, "values")) return begin_search(protocol, SOS_SOLVE_ALL, rest, error);
    if (word_is(verb, "quit")) {
        SosResult result = expect_end(rest, error);
        protocol->quit = result == SOS_OK;
        return result;
    }
    return sos_fail_word(
        error, SOS_BAD_WORD, verb, 0,
        "is not a request: use sos, isready, position, status, go, solve, values, stop or quit");
}

static void handle(Protocol *protocol, SosSpan line) {
    SosError error;
    if (dispatch(protocol, line, &error) == SOS_OK) return;
    char reply[sizeof "error " + sizeof error.message];
    SosText text = sos_text_begin(reply, sizeof reply);
    sos_text_add(&text, "error ");
    sos_text_add(&text, error.message);
    send(protocol, reply);
}

ProtocolState protocol_step(Protocol *protocol) {
    SosSpan line;
    if (protocol->search)
        step_search(protocol);
    else if (input_take_line(&protocol->input, &line))
        handle(protocol, line);
    else if (protocol->input.closed)
        return PROTOCOL_ENDED;
    else if (!receive(protocol, true))
        return PROTOCOL_NEEDS_INPUT;
    return protocol->quit ? PROTOCOL_ENDED : PROTOCOL_BUSY;
}

void protocol_end(Protocol *protocol) {
    sos_search_free(protocol->search);
    sos_cache_free(protocol->options.cache);
    sos_game_free(protocol->game);
    protocol->options.cache = NULL;
    protocol->search = NULL;
    protocol->game = NULL;
}
