#include "search/play/mirror.h"

#include "search/exact/simple/bans.h"
#include "search/play/greedy.h"

/* The identity, which leaves every cell in place. */
enum { NO_REFLECTION = 0 };

/* The changes to the rules under which copying cannot lose. */
enum {
    KNOWN_RULES = SOS_RULE_BIT(SOS_RULE_MODE) | SOS_RULE_BIT(SOS_RULE_WORD) |
                  SOS_RULE_BIT(SOS_RULE_DIAGONALS),
};

static int reflect_move(const Position *position, int move, int reflection) {
    return move_at(sos_position_reflect(position, move_cell(move), reflection), move_letter(move));
}

/* With no line on offer, each live line that wants a move also wants one or two others. */
static bool has_image(const Position *position, int move, LiveLine line, int reflection) {
    int a = reflect_move(position, line.others[0], reflection);
    int b = reflect_move(position, line.others[line.count - 1], reflection);
    LiveLine images[MAX_LINES_PER_MOVE];
    int image = reflect_move(position, move, reflection);
    for (int i = sos_position_lines_wanting(position, image, images); i--;)
        if (images[i].others[0] == min(a, b) && images[i].others[images[i].count - 1] == max(a, b))
            return true;
    return false;
}

static bool is_mirrored_by(const Position *position, int reflection) {
    int16_t cells[SOS_MAX_CELLS];
    int count = sos_position_cells(position, CELL_SAFE, cells);
    count += sos_position_cells(position, CELL_TRAP, cells + count);
    /* The tallies reject most positions, for far less work than the lines. */
    for (int i = 0; i < count; i++) {
        int image = sos_position_reflect(position, cells[i], reflection);
        if (image == cells[i] || position->letters[image] != EMPTY ||
            position->tallies[image] != position->tallies[cells[i]])
            return false;
    }
    for (int i = 0; i < 2 * count; i++) {
        int move = move_at(cells[i / 2], i % 2);
        LiveLine lines[MAX_LINES_PER_MOVE];
        for (int line = sos_position_lines_wanting(position, move, lines); line--;)
            if (!has_image(position, move, lines[line], reflection)) return false;
    }
    return true;
}

static bool is_calm_duel(const Position *position) {
    return position->simple && position_changes_only(position, KNOWN_RULES) &&
           !position->counts[CELL_SCORING];
}

/* Copying across an axis comes before the half turn, because it wins more games: an S and its image
 * can then make S..S in any row. A quarter turn would not pair the cells. */
static const uint8_t REFLECTIONS[] = {1, 2, 3, 4, 7};

static bool allows(const Position *position, size_t index) {
    return index < sizeof REFLECTIONS && REFLECTIONS[index] < position_reflections(position);
}

static int mirroring_reflection(const Position *position) {
    if (position->counts[CELL_SCORING] || position->empties % 2) return NO_REFLECTION;
    for (size_t i = 0; allows(position, i); i++)
        if (is_mirrored_by(position, REFLECTIONS[i])) return REFLECTIONS[i];
    return NO_REFLECTION;
}

bool sos_is_symmetric(const Position *position) {
    return mirroring_reflection(position) != NO_REFLECTION;
}

bool sos_is_mirrored(const Position *position) {
    return is_calm_duel(position) && sos_is_symmetric(position);
}

/* A ban means a trap that cannot be undone, so the board cannot fill and somebody must offer. In a
 * mirrored position that is never the player who copies. */
static bool has_lasting_trap(const Position *position) {
    Bans bans;
    sos_bans_find(&bans, position);
    for (int move = 0; move < 2 * GRID_CELLS; move++)
        if (bans.moves[move]) return true;
    return false;
}

/* A copy that makes a lasting trap wins, so it is better than any other. */
static Mirror find_copy(Position *position, const int16_t *moves, int count) {
    Mirror mirror = {.move = NO_MOVE};
    for (size_t way = 0; allows(position, way); way++) {
        for (int i = 0; i < count && !mirror.bounds.lower; i++) {
            Undo played = sos_position_play(position, moves[i]);
            if (is_mirrored_by(position, REFLECTIONS[way])) {
                bool wins = has_lasting_trap(position);
                if (wins || mirror.move == NO_MOVE) mirror = (Mirror){moves[i], {wins, 1}, 1};
            }
            sos_position_undo(position, played);
        }
    }
    return mirror;
}

/* How easily a trap could come about. */
static int danger(const Position *position) {
    return 32 * position->counts[CELL_TRAP] + 2 * position->lines[1] + position->lines[0];
}

/* Against a player who only copies, a draw is to be had by spoiling lines and making no trap. */
static Mirror find_defence(Position *position, int reflection, int16_t *moves, int count,
                           Random *random) {
    int upper = -has_lasting_trap(position);
    Mirror mirror = {NO_MOVE, {-1, upper}, upper};
    for (int least = INT32_MAX; count;) {
        int move = moves_draw(moves, &count, random);
        bool is_pass = position_is_pass(position, move);
        Undo played = sos_position_play(position, move);
        Undo copied = sos_position_play(
            position, is_pass ? position_pass(position) : reflect_move(position, move, reflection));
        if (danger(position) < least) {
            least = danger(position);
            mirror.move = move;
        }
        sos_position_undo(position, copied);
        sos_position_undo(position, played);
    }
    return mirror;
}

Mirror sos_mirror(Position *position, Random *random) {
    if (!is_calm_duel(position)) return (Mirror){.move = NO_MOVE};
    int16_t moves[MAX_MOVES];
    int count = sos_position_quiet_moves(position, moves);
    if (position->counts[CELL_DEAD]) moves[count++] = (int16_t)position_pass(position);
    if (position->empties % 2) return find_copy(position, moves, count);
    int reflection = mirroring_reflection(position);
    if (reflection == NO_REFLECTION) return (Mirror){.move = NO_MOVE};
    return find_defence(position, reflection, moves, count, random);
}
