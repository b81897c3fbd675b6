#include "test.h"

#include <stdlib.h>
#include <string.h>

/* SLOW_TESTS=skip leaves out the tests whose names start with slow_, and =only runs just those. */
__attribute__((constructor)) static void choose_tests(void) {
    const char *choice = getenv("SLOW_TESTS");
    if (choice && strcmp(choice, "skip") == 0) cmocka_set_skip_filter("slow_*");
    if (choice && strcmp(choice, "only") == 0) cmocka_set_test_filter("slow_*");
}

SosGame *game_from(const char *record) {
    SosGame *game = NULL;
    SosError error;
    if (sos_game_read(record, strlen(record), &game, &error) != SOS_OK)
        fail_msg("%s: %s", record, error.message);
    return game;
}

SosMove move_from(const char *text) {
    SosMove move;
    assert_int_equal(sos_move_read(text, strlen(text), &move, NULL), SOS_OK);
    return move;
}

SosStatus status_of(const SosGame *game) {
    SosStatus status = SOS_STATUS_INIT;
    assert_int_equal(sos_game_status(game, &status), SOS_OK);
    return status;
}

void assert_record(const SosGame *game, const char *expected) {
    char record[SOS_RECORD_BUFFER];
    size_t length = sos_game_write(game, record, sizeof record);
    assert_string_equal(record, expected);
    assert_int_equal(length, strlen(expected));
}
