/* The protocol's timing and limits, on a clock that moves 50 ms each time it is read.
 * Its requests and replies are in tests/data/protocol.txt, which test_cli.sh runs. */
#include <stdio.h>
#include <string.h>

#include "protocol/protocol.h"
#include "support/allocator.h"
#include "support/test.h"

enum { TICK_MS = 50 };

typedef struct {
    Protocol protocol;
    int64_t ms;
    SosSpan request; /* what the protocol has yet to receive */
    char reply[256];
} Host;

static int64_t tick(void *context) {
    Host *host = context;
    host->ms += TICK_MS;
    return 1000 * host->ms;
}

static void keep_reply(void *context, const char *line) {
    Host *host = context;
    assert_string_equal(host->reply, "");
    snprintf(host->reply, sizeof host->reply, "%s", line);
}

static int hand_over(void *context, char *bytes, size_t capacity, bool may_wait) {
    (void)may_wait;
    SosSpan *request = &((Host *)context)->request;
    int count = 0;
    while (request->start < request->end && (size_t)count < capacity)
        bytes[count++] = *request->start++;
    return count;
}

static void feed(Host *host, const char *text) {
    host->request = (SosSpan){text, text + strlen(text)};
    host->protocol.host = (ProtocolHost){tick, hand_over, keep_reply, host};
    while (protocol_step(&host->protocol) == PROTOCOL_BUSY) {
    }
}

static const char *ask(Host *host, const char *request) {
    host->reply[0] = '\0';
    feed(host, request);
    feed(host, "\n");
    return host->reply;
}

static Host host_at(const char *position) {
    Host host = {.protocol.options = SOS_SEARCH_OPTIONS_INIT};
    assert_string_equal(ask(&host, position), "");
    return host;
}

static int64_t ms_taken(Host *host, const char *request) {
    int64_t received = host->ms + TICK_MS;
    assert_non_null(strstr(ask(host, request), " unfinished"));
    return host->ms - received;
}

TEST(a_search_stops_at_the_first_step_past_its_time) {
    Host host = host_at("position 7x7");
    assert_int_equal(ms_taken(&host, "solve movetime 150"), 150);
    assert_int_equal(ms_taken(&host, "solve movetime 151"), 200);
    assert_int_equal(ms_taken(&host, "solve movetime 0"), 50);
    assert_int_equal(ms_taken(&host, "solve"), 1000);
    protocol_end(&host.protocol);
}

TEST(a_finished_search_does_not_wait_for_its_time) {
    Host host = host_at("position 3x1 Sa1 Ob1\r");
    assert_string_equal(ask(&host, "go movetime 86400000\r"), "bestmove Sc1");
    assert_true(host.ms < 1000);
    protocol_end(&host.protocol);
}

TEST(the_longest_record_fits_in_a_line) {
    static char line[INPUT_MAX_LINE + 2] = "position 3x1 Sa1 Ob1";
    size_t longest = strlen("position ") + SOS_MAX_RECORD_BYTES;
    memset(line + strlen(line), ' ', longest - strlen(line));
    Host host = host_at(line);
    line[longest] = ' ';
    assert_string_equal(ask(&host, line), "error The record is too large: the limit is 64 KiB.");
    memset(line, ' ', INPUT_MAX_LINE);
    assert_string_equal(ask(&host, line), "");
    line[INPUT_MAX_LINE] = ' ';
    assert_string_equal(ask(&host, line), "error The line is too long: the limit is 65600 bytes.");
    assert_string_equal(ask(&host, "go"), "bestmove Sc1");
    protocol_end(&host.protocol);
}

TEST(the_game_goes_on_after_memory_is_refused) {
    Host host = host_at("position 3x1 Sa1 Ob1");
    allocator.largest_block = 1;
    assert_non_null(strstr(ask(&host, "position 4x4"), "memory"));
    assert_non_null(strstr(ask(&host, "go"), "memory"));
    allocator.largest_block = 0;
    assert_string_equal(ask(&host, "go"), "bestmove Sc1");
    protocol_end(&host.protocol);
    assert_int_equal(allocator.live_blocks, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_search_stops_at_the_first_step_past_its_time),
        cmocka_unit_test(a_finished_search_does_not_wait_for_its_time),
        cmocka_unit_test(the_longest_record_fits_in_a_line),
        cmocka_unit_test(the_game_goes_on_after_memory_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
