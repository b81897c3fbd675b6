/* Reading and writing records. Most cases are rows of tests/data/records-*.tsv, which the
 * JavaScript tests read too. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "rules/record/envelope.h"
#include "support/test.h"

enum { FIELDS = 4 };

typedef struct {
    char line[512];
    const char *fields[FIELDS];
    char input[512]; /* the first field, without its escapes */
    size_t length;
} Sample;

static void unescape_input(Sample *sample) {
    sample->length = 0;
    for (const char *at = sample->fields[0]; *at; at++) {
        int byte = (unsigned char)*at;
        if (byte == '\\' && *++at == 'x') {
            byte = (int)strtol((char[]){at[1], at[2], '\0'}, NULL, 16);
            at += 2;
        } else if (byte == '\\') {
            static const char escapes[] = "n\nr\rt\t";
            byte = (unsigned char)strchr(escapes, *at)[1];
        }
        sample->input[sample->length++] = (char)byte;
    }
}

static bool next_sample(FILE *file, Sample *sample) {
    do {
        if (!fgets(sample->line, sizeof sample->line, file)) return false;
    } while (sample->line[0] == '\n' || strncmp(sample->line, "//", 2) == 0);
    char *at = sample->line;
    for (int i = 0; i < FIELDS; i++) {
        sample->fields[i] = at;
        at += strcspn(at, "\t\n");
        assert_int_equal(*at, i < FIELDS - 1 ? '\t' : '\n');
        *at++ = '\0';
    }
    unescape_input(sample);
    return true;
}

static void check_samples(const char *path, void (*check)(const Sample *)) {
    FILE *file = fopen(path, "r");
    assert_non_null(file);
    int count = 0;
    for (Sample sample; next_sample(file, &sample); count++)
        check(&sample);
    fclose(file);
    assert_true(count > 40);
}

static void check_accepted(const Sample *sample) {
    SosGame *game = NULL;
    SosError error;
    if (sos_game_read(sample->input, sample->length, &game, &error) != SOS_OK)
        fail_msg("%s: %s", sample->fields[0], error.message);
    assert_record(game, sample->fields[1]);

    SosRules rules = SOS_RULES_INIT(0, 0);
    sos_game_rules(game, &rules);
    SosStatus status = status_of(game);
    char scores[64] = "";
    for (int player = 0; player < rules.players; player++)
        snprintf(scores + strlen(scores), 8, "-%d", status.scores[player]);
    assert_string_equal(scores + 1, sample->fields[2]);
    const char *ending = status.draw ? "drawn" : "won";
    assert_string_equal(status.over ? ending : "playing", sample->fields[3]);
    sos_game_free(game);
}

static void check_refused(const Sample *sample) {
    SosGame *game = NULL;
    SosError error;
    SosResult result = sos_game_read(sample->input, sample->length, &game, &error);
    if (strcmp(sos_result_name(result), sample->fields[1]) != 0)
        fail_msg("%s: %s", sample->fields[0], sos_result_name(result));
    assert_null(game);
    assert_int_equal(error.code, result);
    assert_string_equal(error.word, sample->fields[2]);
    assert_int_equal(error.move_number, strtol(sample->fields[3], NULL, 10));
    assert_non_null(strstr(error.message, error.word));
    assert_int_equal(error.message[strlen(error.message) - 1], '.'); /* it was not cut short */
}

static SosError refusal_of(const char *record) {
    SosGame *game = NULL;
    SosError error;
    assert_int_not_equal(sos_game_read(record, strlen(record), &game, &error), SOS_OK);
    return error;
}

TEST(sample_records_and_links_keep_opening) {
    check_samples("tests/data/records-accepted.tsv", check_accepted);
}

TEST(refusals_name_cause_word_and_move) {
    check_samples("tests/data/records-refused.tsv", check_refused);
}

TEST(common_slips_get_their_own_advice) {
    SosError error = refusal_of("4x4 Sa1 0b2");
    assert_non_null(strstr(error.message, "zero"));
    error = refusal_of("4x4 Sa1 simple");
    assert_non_null(strstr(error.message, "before the moves"));
}

TEST(a_long_word_is_cut_between_characters) {
    SosError error = refusal_of("4x4 €€€€€€€€€€€€€€€€€€€€€€€€€€€€€€€€€€€€€€€€");
    assert_string_equal(error.word, "€€€€€€€€€€€€€€€");
    error = refusal_of("4x4 players=🎲🎲🎲🎲🎲🎲🎲🎲🎲🎲🎲🎲🎲🎲🎲🎲🎲🎲");
    assert_string_equal(error.word, "players=🎲🎲🎲🎲🎲🎲🎲🎲🎲");
    assert_non_null(strstr(error.message, "diagonals=on or off."));
}

TEST(a_long_word_is_not_read_by_its_start) {
    assert_int_equal(refusal_of("4x4 Sa000000000000000000000000000000000000123").code,
                     SOS_BAD_WORD);
}

TEST(broken_utf8_is_quoted_as_valid_text) {
    SosError error = refusal_of("#4x4,%C0%AF%ED%B0%80x");
    assert_string_equal(error.word, "\uFFFD\uFFFD\uFFFD\uFFFD\uFFFDx");
}

TEST(the_limit_is_64_kib) {
    static char text[SOS_MAX_RECORD_BYTES + 1] = "4x4 Sa1";
    memset(text + strlen(text), ' ', sizeof text - strlen(text));
    SosGame *game = NULL;
    assert_int_equal(sos_game_read(text, sizeof text, &game, NULL), SOS_TOO_LARGE);
    assert_int_equal(sos_game_read(text, sizeof text - 1, &game, NULL), SOS_OK);
    assert_record(game, "4x4 general once Sa1");
    sos_game_free(game);
}

TEST(the_longest_record_fits_and_reads_back) {
    SosGame *game = game_from("26x26 per-line players=6 word=OSO diagonals=off");
    for (int i = 0; i < SOS_MAX_CELLS; i++) {
        SosMove move = {i % 2 ? SOS_S : SOS_O, {i % SOS_MAX_SIDE, i / SOS_MAX_SIDE}};
        assert_int_equal(sos_game_play(game, move, NULL), SOS_OK);
    }
    char record[SOS_RECORD_BUFFER];
    assert_true(sos_game_write(game, record, sizeof record) < sizeof record);
    SosGame *again = game_from(record);
    assert_record(again, record);
    assert_int_equal(status_of(again).line_count, 26 * 12);
    sos_game_free(again);
    sos_game_free(game);
}

TEST(writing_to_a_short_buffer_cuts_the_record) {
    SosGame *game = game_from("4x4");
    char text[6] = "-----";
    assert_int_equal(sos_game_write(game, text, 0), 16);
    assert_string_equal(text, "-----");
    assert_int_equal(sos_game_write(game, text, sizeof text), 16);
    assert_string_equal(text, "4x4 g");
    assert_int_equal(sos_game_write(game, NULL, 0), 16);
    sos_game_free(game);
}

TEST(moves_are_read_and_written_alone) {
    char text[SOS_MOVE_BUFFER];
    assert_string_equal(sos_move_write(move_from(" oZ26\n"), text), "Oz26");
    assert_string_equal(sos_move_write(move_from("Sa27"), text), "");

    const char *refused[] = {"", "S", "Sa", "a1", "Xa1", "S11", "Sa-1", "Sa1 Ob2", "Sa1x"};
    for (size_t i = 0; i < COUNT(refused); i++) {
        SosMove move = {SOS_EMPTY, {0, 0}};
        SosError error;
        assert_int_equal(sos_move_read(refused[i], strlen(refused[i]), &move, &error),
                         SOS_BAD_WORD);
        assert_string_equal(error.word, refused[i]);
        assert_int_equal(move.letter, SOS_EMPTY);
    }
}

static SosResult read_link_carrying(size_t bytes) {
    static const char payload[SOS_MAX_PAYLOAD + 1];
    static char link[1 + SOS_ENVELOPE_BUFFER] = "#";
    static const char name[] = "game";
    SosGame *game = game_from("4x4 Sa1");
    sos_envelope_write(game, (SosSpan){name, name + strlen(name)},
                       (SosSpan){payload, payload + bytes}, link + 1);
    sos_game_free(game);
    game = NULL;
    SosResult result = sos_game_read(link, strlen(link), &game, NULL);
    sos_game_free(game);
    return result;
}

TEST(a_link_carries_at_most_8192_bytes) {
    assert_int_equal(read_link_carrying(8192), SOS_OK);
    assert_int_equal(read_link_carrying(8193), SOS_TOO_LARGE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sample_records_and_links_keep_opening),
        cmocka_unit_test(refusals_name_cause_word_and_move),
        cmocka_unit_test(common_slips_get_their_own_advice),
        cmocka_unit_test(a_long_word_is_cut_between_characters),
        cmocka_unit_test(a_long_word_is_not_read_by_its_start),
        cmocka_unit_test(broken_utf8_is_quoted_as_valid_text),
        cmocka_unit_test(the_limit_is_64_kib),
        cmocka_unit_test(the_longest_record_fits_and_reads_back),
        cmocka_unit_test(writing_to_a_short_buffer_cuts_the_record),
        cmocka_unit_test(moves_are_read_and_written_alone),
        cmocka_unit_test(a_link_carries_at_most_8192_bytes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
