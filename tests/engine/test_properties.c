/* Seeded random use of the library, which must always agree with the plain model. */
#include "support/model.h"
#include "support/test.h"

typedef struct {
    uint64_t seed;
    Model model;
    SosGame *game;
} Session;

static void assert_agreement(const Session *session) {
    const char *difference = model_difference(&session->model, session->game);
    if (!difference) return;
    char record[SOS_RECORD_BUFFER];
    sos_game_write(session->game, record, sizeof record);
    fail_msg("wrong %s in %s", difference, record);
}

static void replace_game(Session *session, SosGame *game) {
    sos_game_free(session->game);
    session->game = game;
}

static void start(Session *session, SosRules rules) {
    SosGame *game = NULL;
    SosStart position = SOS_START_INIT;
    if (random_below(&session->seed, 3) == 0) position = random_start(&session->seed, rules);
    assert_int_equal(sos_game_new_from(&rules, &position, &game, NULL), SOS_OK);
    replace_game(session, game);
    model_begin_from(&session->model, rules, &position);
}

static SosResult play(Session *session, SosMove move) {
    SosResult result = sos_game_play(session->game, move, NULL);
    assert_int_equal(result, model_play(&session->model, move));
    return result;
}

static void new_game(Session *session) {
    start(session, random_rules(&session->seed, 5));
}

static void legal_move(Session *session) {
    if (!model_is_over(&session->model))
        assert_int_equal(play(session, model_random_move(&session->model, &session->seed)), SOS_OK);
}

static void any_move(Session *session) {
    int column = random_below(&session->seed, 6);
    int row = random_below(&session->seed, 7) - 1;
    play(session, (SosMove){SOS_S, {column, row}});
}

static void undo(Session *session) {
    assert_int_equal(sos_game_undo(session->game, NULL), model_undo(&session->model));
}

static void undo_and_redo(Session *session) {
    Model before = session->model;
    for (int count = random_below(&session->seed, 5); count > 0; count--)
        undo(session);
    assert_agreement(session);
    for (int i = session->model.move_count; i < before.move_count; i++)
        assert_int_equal(play(session, before.moves[i]), SOS_OK);
}

static void save_and_load(Session *session) {
    char record[SOS_RECORD_BUFFER];
    sos_game_write(session->game, record, sizeof record);
    replace_game(session, game_from(record));
}

static void load_bad_record(Session *session) {
    static const char record[] = "4x4 Sa1 Ob2 Sb2";
    assert_int_equal(sos_game_read(record, sizeof record - 1, &session->game, NULL),
                     SOS_CELL_TAKEN);
}

static void copy(Session *session) {
    SosGame *game = NULL;
    assert_int_equal(sos_game_copy(session->game, &game, NULL), SOS_OK);
    replace_game(session, game);
}

/* The game is freed under the search, whose move must be legal however early it is stopped. */
static void cancelled_search(Session *session) {
    SosSearchOptions options = SOS_SEARCH_OPTIONS_INIT;
    if (session->model.rules.players == 2) options.task = (SosTask)random_below(&session->seed, 3);
    options.strength = 1 + random_below(&session->seed, SOS_MAX_STRENGTH);
    options.seed = (uint32_t)session->seed;
    SosSearch *search = NULL;
    SosResult result = sos_search_begin(session->game, &options, &search, NULL);
    assert_int_equal(result, model_is_over(&session->model) ? SOS_GAME_OVER : SOS_OK);
    if (result != SOS_OK) return;

    copy(session);
    for (int steps = random_below(&session->seed, 3); steps > 0; steps--)
        sos_search_step(search);
    SosSearchReport report = SOS_SEARCH_REPORT_INIT;
    assert_int_equal(sos_search_report(search, &report), SOS_OK);
    sos_search_free(search);
    assert_agreement(session);
    assert_int_equal(play(session, report.move), SOS_OK);
}

static void play_whole_game(Session *session, SosRules rules) {
    start(session, rules);
    assert_agreement(session);
    while (!model_is_over(&session->model)) {
        legal_move(session);
        assert_agreement(session);
    }
    save_and_load(session);
    assert_agreement(session);
}

TEST(random_games_agree_under_every_rule_set) {
    Session session = {.seed = 1};
    for (int round = 0; round < 15 * 80; round++) {
        SosRules rules = random_rules(&session.seed, 9);
        rules.mode = round & 1 ? SOS_SIMPLE : SOS_GENERAL;
        rules.bonus = round & 2 ? SOS_PER_LINE : SOS_ONCE;
        rules.word = round & 4 ? SOS_WORD_OSO : SOS_WORD_SOS;
        rules.diagonals = round & 8;
        rules.players = 2 + round / 16 % 5;
        play_whole_game(&session, rules);
    }
    sos_game_free(session.game);
}

TEST(random_games_agree_on_the_largest_boards) {
    Session session = {.seed = 2};
    play_whole_game(&session, (SosRules)SOS_RULES_INIT(26, 26));
    play_whole_game(&session, (SosRules)SOS_RULES_INIT(26, 1));
    play_whole_game(&session, (SosRules)SOS_RULES_INIT(1, 26));
    for (int round = 0; round < 10; round++)
        play_whole_game(&session, random_rules(&session.seed, SOS_MAX_SIDE));
    sos_game_free(session.game);
}

TEST(random_sequences_of_calls_agree) {
    void (*const actions[])(Session *) = {
        legal_move, legal_move, legal_move,    legal_move,    legal_move,      legal_move,
        any_move,   undo,       undo_and_redo, save_and_load, load_bad_record, cancelled_search,
    };
    for (uint64_t seed = 1; seed <= 200; seed++) {
        Session session = {.seed = seed};
        for (int step = 0; step < 80; step++) {
            if (step % 40 == 0) new_game(&session);
            actions[random_below(&session.seed, COUNT(actions))](&session);
            assert_agreement(&session);
        }
        sos_game_free(session.game);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_games_agree_under_every_rule_set),
        cmocka_unit_test(random_games_agree_on_the_largest_boards),
        cmocka_unit_test(random_sequences_of_calls_agree),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
