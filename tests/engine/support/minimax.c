#include "minimax.h"

#include <stdlib.h>

#include "test.h"

enum { POSITIONS = 19683 /* 3 to the 9th */, UNKNOWN = 0, BIAS = 100 };

typedef struct {
    SosGame *game;
    bool simple;
    int blanks;
    SosCell cells[MINIMAX_MOST_BLANKS];
    /* By the letters in those cells and the turns in hand, of which only so many can be used. */
    uint8_t known[POSITIONS][MINIMAX_MOST_BLANKS + 1];
} Tree;

static int position_value(Tree *tree, int code);

static int move_value(Tree *tree, int code, int index, SosLetter letter) {
    int weight = 1;
    for (int i = 0; i < index; i++)
        weight *= 3;
    SosStatus before = status_of(tree->game);
    assert_int_equal(sos_game_play(tree->game, (SosMove){letter, tree->cells[index]}, NULL),
                     SOS_OK);
    SosStatus after = status_of(tree->game);
    int value = after.line_count - before.line_count;
    if (tree->simple && value) value = 1;
    if (!after.over) {
        int rest = position_value(tree, code + weight * (int)letter);
        value += after.mover == before.mover ? rest : -rest;
    }
    sos_game_undo(tree->game, NULL);
    return value;
}

static int position_value(Tree *tree, int code) {
    int turns = status_of(tree->game).turns;
    uint8_t *known = &tree->known[code][turns < tree->blanks ? turns : tree->blanks];
    if (*known != UNKNOWN) return *known - BIAS;
    int best = -BIAS;
    for (int i = 0; i < tree->blanks; i++) {
        if (sos_game_letter(tree->game, tree->cells[i]) != SOS_EMPTY) continue;
        int with_s = move_value(tree, code, i, SOS_S);
        int with_o = move_value(tree, code, i, SOS_O);
        if (with_s > best) best = with_s;
        if (with_o > best) best = with_o;
    }
    *known = (uint8_t)(best + BIAS);
    return best;
}

MoveValues minimax(SosGame *game) {
    SosRules rules = SOS_RULES_INIT(0, 0);
    sos_game_rules(game, &rules);
    Tree *tree = calloc(1, sizeof *tree);
    if (!tree) abort();
    tree->game = game;
    tree->simple = rules.mode == SOS_SIMPLE;
    for (int i = 0; i < rules.columns * rules.rows; i++) {
        SosCell cell = {i % rules.columns, i / rules.columns};
        if (sos_game_letter(game, cell) != SOS_EMPTY) continue;
        assert_true(tree->blanks < MINIMAX_MOST_BLANKS);
        tree->cells[tree->blanks++] = cell;
    }
    MoveValues values = {.best = position_value(tree, 0)};
    for (; values.count < 2 * tree->blanks; values.count++) {
        SosLetter letter = values.count % 2 ? SOS_O : SOS_S;
        values.moves[values.count] = (SosMove){letter, tree->cells[values.count / 2]};
        values.values[values.count] = move_value(tree, 0, values.count / 2, letter);
    }
    free(tree);
    return values;
}

int value_of_move(const MoveValues *values, SosMove move) {
    for (int i = 0; i < values->count; i++) {
        SosMove own = values->moves[i];
        if (own.letter == move.letter && own.cell.column == move.cell.column &&
            own.cell.row == move.cell.row)
            return values->values[i];
    }
    fail_msg("the move is not legal");
    return 0;
}
