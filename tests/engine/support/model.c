#include "model.h"

#include <stdlib.h>
#include <string.h>

int random_below(uint64_t *seed, int bound) {
    *seed = *seed * 6364136223846793005U + 1442695040888963407U;
    return (int)((*seed >> 32) * (uint64_t)bound >> 32);
}

SosRules random_rules(uint64_t *seed, int longest) {
    SosRules rules = SOS_RULES_INIT(0, 0);
    while (rules.columns < 3 && rules.rows < 3) {
        rules.columns = 1 + random_below(seed, longest);
        rules.rows = 1 + random_below(seed, longest);
    }
    rules.mode = random_below(seed, 3) == 0 ? SOS_SIMPLE : SOS_GENERAL;
    rules.bonus = random_below(seed, 2) == 0 ? SOS_PER_LINE : SOS_ONCE;
    rules.players = random_below(seed, 2) == 0 ? 2 : 3 + random_below(seed, 4);
    rules.word = random_below(seed, 3) == 0 ? SOS_WORD_OSO : SOS_WORD_SOS;
    rules.diagonals = random_below(seed, 3) != 0;
    return rules;
}

/* '#' off the board. */
static char letter_at(const Model *model, int column, int row) {
    if (column < 0 || column >= model->rules.columns || row < 0 || row >= model->rules.rows)
        return '#';
    return model->letters[row][column];
}

/* How many cells must still be filled to spell the word here, or -1 if it cannot be done. */
static int gaps_in_line(const Model *model, SosCell first, SosCell step) {
    if (!model->rules.diagonals && step.column != 0 && step.row != 0) return -1;
    const char *word = model->rules.word == SOS_WORD_OSO ? "OSO" : "SOS";
    int gaps = 0;
    for (int i = 0; i < 3; i++) {
        char letter = letter_at(model, first.column + i * step.column, first.row + i * step.row);
        if (letter != 0 && letter != word[i]) return -1;
        gaps += letter == 0;
    }
    return gaps;
}

static int count_lines(const Model *model, int least_gaps, int most_gaps) {
    static const SosCell steps[] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};
    int count = 0;
    for (int row = 0; row < model->rules.rows; row++) {
        for (int column = 0; column < model->rules.columns; column++) {
            for (int i = 0; i < 4; i++) {
                int gaps = gaps_in_line(model, (SosCell){column, row}, steps[i]);
                count += gaps >= least_gaps && gaps <= most_gaps;
            }
        }
    }
    return count;
}

void model_begin_from(Model *model, SosRules rules, const SosStart *start) {
    *model = (Model){.rules = rules, .start = *start, .mover = start->mover, .turns = start->turns};
    memcpy(model->scores, start->scores, sizeof model->scores);
    for (int row = 0; row < rules.rows; row++) {
        for (int column = 0; column < rules.columns; column++) {
            model->letters[row][column] = "\0SO"[start->letters[row][column]];
            model->filled += model->letters[row][column] != 0;
        }
    }
    model->standing_lines = count_lines(model, 0, 0);
}

void model_begin(Model *model, SosRules rules) {
    model_begin_from(model, rules, &(SosStart)SOS_START_INIT);
}

SosStart random_start(uint64_t *seed, SosRules rules) {
    SosStart start = SOS_START_INIT;
    bool general = rules.mode == SOS_GENERAL;
    for (int count = random_below(seed, 2 * rules.columns * rules.rows); count > 0; count--) {
        int row = random_below(seed, rules.rows);
        uint8_t *letter = &start.letters[row][random_below(seed, rules.columns)];
        *letter = (uint8_t)(1 + random_below(seed, 2));
        Model model;
        model_begin_from(&model, rules, &start);
        if (!general && model.standing_lines > 0) *letter = SOS_EMPTY;
    }
    start.mover = random_below(seed, rules.players);
    for (int player = 0; general && player < rules.players; player++)
        start.scores[player] = random_below(seed, 4);
    if (general && rules.bonus == SOS_PER_LINE) start.turns += random_below(seed, 3);
    return start;
}

bool model_is_over(const Model *model) {
    if (model->rules.mode == SOS_SIMPLE && model->line_count > 0) return true;
    return model->filled + model->move_count == model->rules.columns * model->rules.rows;
}

SosResult model_play(Model *model, SosMove move) {
    char letter = letter_at(model, move.cell.column, move.cell.row);
    if (model_is_over(model)) return SOS_GAME_OVER;
    if (letter == '#') return SOS_OFF_BOARD;
    if (letter != 0) return SOS_CELL_TAKEN;

    model->letters[move.cell.row][move.cell.column] = move.letter == SOS_S ? 'S' : 'O';
    model->moves[model->move_count] = move;
    model->movers[model->move_count++] = model->mover;
    int points = count_lines(model, 0, 0) - model->standing_lines - model->line_count;
    model->line_count += points;
    model->scores[model->mover] += points;

    model->turns--;
    if (points > 0) model->turns += model->rules.bonus == SOS_ONCE ? 1 : points;
    if (model->turns == 0) {
        model->turns = 1;
        if (++model->mover == model->rules.players) model->mover = 0;
    }
    return SOS_OK;
}

SosResult model_undo(Model *model) {
    if (model->move_count == 0) return SOS_NOTHING_TO_UNDO;
    Model before = *model;
    model_begin_from(model, before.rules, &before.start);
    for (int i = 0; i < before.move_count - 1; i++)
        model_play(model, before.moves[i]);
    return SOS_OK;
}

SosMove model_random_move(const Model *model, uint64_t *seed) {
    SosMove move = {random_below(seed, 2) == 0 ? SOS_S : SOS_O, {0, 0}};
    do {
        move.cell.column = random_below(seed, model->rules.columns);
        move.cell.row = random_below(seed, model->rules.rows);
    } while (letter_at(model, move.cell.column, move.cell.row) != 0);
    return move;
}

static bool same_cell(SosCell a, SosCell b) {
    return a.column == b.column && a.row == b.row;
}

static bool same_rules(const SosRules *a, const SosGame *game) {
    SosRules b = SOS_RULES_INIT(0, 0);
    sos_game_rules(game, &b);
    return a->columns == b.columns && a->rows == b.rows && a->mode == b.mode &&
           a->bonus == b.bonus && a->players == b.players && a->word == b.word &&
           a->diagonals == b.diagonals;
}

static bool same_letters(const Model *model, const SosGame *game) {
    static const char letters[] = {[SOS_EMPTY] = 0, [SOS_S] = 'S', [SOS_O] = 'O'};
    for (int row = 0; row < model->rules.rows; row++)
        for (int column = 0; column < model->rules.columns; column++)
            if (letters[sos_game_letter(game, (SosCell){column, row})] !=
                model->letters[row][column])
                return false;
    return true;
}

static bool same_moves(const Model *model, const SosGame *game) {
    for (int i = 0; i < model->move_count; i++) {
        SosMove move;
        int player = -1;
        if (sos_game_move(game, i, &move, &player) != SOS_OK || player != model->movers[i] ||
            move.letter != model->moves[i].letter || !same_cell(move.cell, model->moves[i].cell))
            return false;
    }
    return true;
}

static int reading_place(SosCell cell) {
    return cell.row * SOS_MAX_SIDE + cell.column;
}

static bool is_true_line(const Model *model, const SosLine *line) {
    const SosCell *cells = line->cells;
    SosCell step = {cells[1].column - cells[0].column, cells[1].row - cells[0].row};
    SosCell last = {cells[1].column + step.column, cells[1].row + step.row};
    if (abs(step.column) > 1 || abs(step.row) > 1 || reading_place(step) <= 0) return false;
    if (!same_cell(last, cells[2]) || gaps_in_line(model, cells[0], step) != 0) return false;
    if (line->move_number < 1 || line->move_number > model->move_count) return false;
    SosCell played = model->moves[line->move_number - 1].cell;
    return line->player == model->movers[line->move_number - 1] &&
           (same_cell(played, cells[0]) || same_cell(played, cells[1]) || same_cell(played, last));
}

/* Each line is a true one, and they rise by move and then in reading order, so none is repeated. */
static bool same_lines(const Model *model, const SosGame *game) {
    int previous = 0;
    for (int i = 0; i < model->line_count; i++) {
        SosLine line;
        if (sos_game_line(game, i, &line) != SOS_OK || !is_true_line(model, &line)) return false;
        int rank = line.move_number;
        for (int place = 0; place < 2; place++)
            rank = rank * SOS_MAX_CELLS + reading_place(line.cells[place]);
        if (rank <= previous) return false;
        previous = rank;
    }
    return true;
}

static bool same_result(const Model *model, const SosStatus *status) {
    int winners = 0;
    for (int player = 0; player < SOS_MAX_PLAYERS; player++) {
        bool wins = model_is_over(model) && player < model->rules.players;
        for (int other = 0; other < model->rules.players; other++)
            if (model->scores[other] > model->scores[player]) wins = false;
        if (wins != (status->winners >> player & 1)) return false;
        winners += wins;
    }
    return status->over == model_is_over(model) && status->draw == (winners > 1);
}

static bool same_turn(const Model *model, const SosStatus *status) {
    if (model_is_over(model))
        return status->mover == -1 && status->turns == 0 && !status->extra_turn;
    bool again = model->move_count > 0 && model->movers[model->move_count - 1] == model->mover;
    return status->mover == model->mover && status->turns == model->turns &&
           status->extra_turn == again;
}

const char *model_difference(const Model *model, const SosGame *game) {
    SosStatus status = SOS_STATUS_INIT;
    sos_game_status(game, &status);
    if (!same_rules(&model->rules, game)) return "rules";
    if (!same_letters(model, game)) return "letters";
    if (status.move_count != model->move_count || !same_moves(model, game)) return "moves";
    if (status.line_count != model->line_count || !same_lines(model, game)) return "lines";
    if (memcmp(status.scores, model->scores, sizeof status.scores) != 0) return "scores";
    if (!same_result(model, &status)) return "result";
    if (!same_turn(model, &status)) return "turn";
    if (status.settled != (status.over || count_lines(model, 1, 3) == 0)) return "settled";
    return NULL;
}
