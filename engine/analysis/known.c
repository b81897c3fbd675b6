/* What is known of a position with no search: from the solved boards, the book and the mirror. */
#include <string.h>

#include "search/play/book.h"
#include "search/play/mirror.h"

enum { SOLVED_SIDE = 6, SOLVED_RULES = SOS_RULE_BIT(SOS_RULE_MODE) | SOS_RULE_BIT(SOS_RULE_WORD) };

/* The values of docs/players/solved-boards.md, which are all 1, 0 or -1: for the general game and
 * the simple, a row for each short side and a character for each long side. */
/* clang-format off */
static const char SOLVED[2][SOLVED_SIDE][SOS_MAX_SIDE + 1] = {
    {
        "  ====+=+=+=+=+-+=+-+-+-+-",
        "  ====---=-----",
        "  ========",
        "   ====",
        "    ==",
    },
    {
        "  ====+=+=+=+=+-+-+-+-+-+-",
        "  ====---------",
        "  ====+=+=",
        "   =---",
        "    +-+",
        "     -",
    },
};
/* clang-format on */

static bool is_solved_board(const Position *position, int *value) {
    static const char signs[] = "-=+";
    int short_side = min(position->columns, position->rows);
    int long_side = max(position->columns, position->rows);
    if (position->empties < short_side * long_side || short_side > SOLVED_SIDE) return false;
    if (!position_changes_only(position, SOLVED_RULES)) return false;
    char entry = SOLVED[position->simple][short_side - 1][long_side - 1];
    const char *sign = entry ? strchr(signs, entry) : NULL;
    if (sign) *value = (int)(sign - signs) - 1;
    return sign;
}

bool sos_game_known(const SosGame *game, int *least, int *most) {
    SosStatus status = SOS_STATUS_INIT;
    if (sos_game_status(game, &status) != SOS_OK || status.over || !least || !most) return false;
    Position position;
    sos_position_load(&position, game);
    if (position.players != 2) return false;
    int value = 0;
    int16_t moves[BOOK_MOST_MOVES];
    if (is_solved_board(&position, &value) || sos_book_moves(&position, moves, &value)) {
        *least = *most = sos_position_lead(&position, position.mover) + value;
        return true;
    }
    Mirror mirror = sos_mirror(&position, &(Random){0});
    if (mirror.move == NO_MOVE || mirror.upper - mirror.bounds.lower > 1) return false;
    *least = mirror.bounds.lower;
    *most = mirror.upper;
    return true;
}
