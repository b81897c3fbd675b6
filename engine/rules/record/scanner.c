#include "rules/record/scanner.h"

#include <string.h>

enum { INVISIBLE = 0, FOREIGN = 0x7F, NUMBER_CAP = 1000000 };

/* Characters that keyboards, word processors and chat programs put for plain ones, sorted. */
static const struct {
    uint16_t first, last;
    char plain;
} stand_ins[] = {
    {'\t', '\t', ' '},
    {'\n', '\r', '\n'},
    {0x001A, 0x001A, ' '}, /* the end-of-file mark of DOS */
    {',', ',', ' '},
    {';', ';', ' '},
    {'_', '_', '-'},
    {0x00A0, 0x00A0, ' '},       /* no-break space */
    {0x00AD, 0x00AD, INVISIBLE}, /* soft hyphen */
    {0x00B7, 0x00B7, '.'},       /* middle dot */
    {0x00D7, 0x00D7, 'x'},       /* multiplication sign */
    {0x0130, 0x0131, 'i'},       /* the Turkish dotted and dotless i */
    {0x2000, 0x200A, ' '},       /* spaces of set widths */
    {0x200B, 0x200F, INVISIBLE}, /* zero-width characters and direction marks */
    {0x2010, 0x2015, '-'},       /* hyphens and dashes */
    {0x2018, 0x201F, '"'},       /* curly quotes */
    {0x2026, 0x2026, SOS_ELLIPSIS},
    {0x2028, 0x2029, '\n'},      /* line and paragraph separators */
    {0x202F, 0x202F, ' '},       /* narrow no-break space */
    {0x2060, 0x2060, INVISIBLE}, /* word joiner */
    {0x3000, 0x3001, ' '},       /* ideographic space and comma */
    {0xFEFF, 0xFEFF, INVISIBLE}, /* byte order mark */
};

char sos_take_plain(SosSpan *text) {
    uint32_t character = sos_utf8_take(text);
    if (character >= 0xFF01 && character <= 0xFF5E) character -= 0xFF01 - '!'; /* full width */
    if (character >= 'A' && character <= 'Z') return (char)(character - 'A' + 'a');
    for (size_t i = 0; i < sizeof stand_ins / sizeof *stand_ins; i++) {
        if (character < stand_ins[i].first) break;
        if (character <= stand_ins[i].last) return stand_ins[i].plain;
    }
    return (char)(character >= ' ' && character < FOREIGN ? character : FOREIGN);
}

int sos_take_number(const char **plain) {
    if (!sos_is_digit(**plain)) return -1;
    int number = 0;
    for (; sos_is_digit(**plain); (*plain)++)
        if (number < NUMBER_CAP) number = number * 10 + (**plain - '0');
    return number;
}

/* Returns false if no word is left. */
static bool skip_to_word(SosScanner *scanner) {
    bool in_comment = false;
    for (SosSpan ahead = scanner->rest; ahead.start < ahead.end; scanner->rest = ahead) {
        char character = sos_take_plain(&ahead);
        if (character == '\n') {
            scanner->at_line_start = true;
            in_comment = false;
        } else if (character == '#' && scanner->at_line_start) {
            in_comment = true;
        } else if (!in_comment && character != ' ' && character != INVISIBLE) {
            return true;
        }
    }
    return false;
}

/* Adds the next run of characters to the token. Returns false if there is none. */
static bool append_run(SosScanner *scanner, SosToken *token) {
    if (!skip_to_word(scanner)) return false;
    scanner->at_line_start = false;
    size_t length = strlen(token->plain);
    for (SosSpan ahead = scanner->rest; ahead.start < ahead.end;) {
        char character = sos_take_plain(&ahead);
        if (character == ' ' || character == '\n') break;
        scanner->rest = ahead;
        if (character == INVISIBLE) continue;
        if (length + 1 == SOS_TOKEN_SIZE) token->plain[--length - 1] = FOREIGN;
        token->plain[length++] = character;
        if (sos_token_is_move_number(token)) break;
    }
    token->typed.end = scanner->rest.start;
    return true;
}

static void drop_final_punctuation(SosScanner scanner, SosToken *token) {
    size_t length = strlen(token->plain);
    size_t kept = length;
    while (kept > 0 && strchr(SOS_CLOSING_MARKS, token->plain[kept - 1]))
        kept--;
    if (kept < length && !skip_to_word(&scanner) && !sos_token_is_move_number(token))
        memset(token->plain + kept, 0, length - kept);
}

/* Spreadsheets put quotes round each word, and people round a whole record. A quote that opens a
 * title stays, so that "Simple pleasures" does not start with a rule word. */
static void drop_quotes(SosToken *token) {
    char *plain = token->plain;
    size_t length = strlen(plain);
    if (plain[0] != '"') return;
    if (length > 1 && plain[length - 1] == '"')
        plain[length - 1] = '\0';
    else if (!sos_is_digit(plain[1]))
        return;
    memmove(plain, plain + 1, length);
}

/* Joins up to two more runs to the token, if that makes "per-line", or a size with spaces only
 * beside its "x". */
static void join_spaced_word(SosScanner *scanner, SosToken *token) {
    bool is_per = sos_token_is(token, "per");
    if (!is_per && !sos_is_digit(token->plain[0])) return;
    SosScanner ahead = *scanner;
    SosToken joined = *token;
    if (is_per) joined.plain[strlen("per")] = '-';

    for (int runs = 0; runs < 2; runs++) {
        size_t joint = strlen(joined.plain);
        if (!append_run(&ahead, &joined)) return;
        if (!is_per && joined.plain[joint - 1] != 'x' && joined.plain[joint] != 'x') return;
        drop_final_punctuation(ahead, &joined);
        if (sos_token_is(&joined, "per-line") || sos_token_size(&joined, NULL, NULL)) {
            *scanner = ahead;
            *token = joined;
            return;
        }
    }
}

SosScanner sos_scanner_begin(SosSpan text) {
    return (SosScanner){text, true};
}

bool sos_scanner_next(SosScanner *scanner, SosToken *token) {
    while (skip_to_word(scanner)) {
        *token = (SosToken){.typed = scanner->rest, .starts_line = scanner->at_line_start};
        append_run(scanner, token);
        drop_quotes(token);
        drop_final_punctuation(*scanner, token);
        join_spaced_word(scanner, token);
        if (token->plain[0] != '\0') return true;
        scanner->at_line_start = token->starts_line;
    }
    return false;
}

bool sos_token_is(const SosToken *token, const char *plain) {
    return strcmp(token->plain, plain) == 0;
}

bool sos_token_is_move_number(const SosToken *token) {
    const char *at = token->plain;
    return sos_take_number(&at) >= 0 && (at[0] == '.' || at[0] == ')') && at[1] == '\0';
}

bool sos_token_size(const SosToken *token, int *columns, int *rows) {
    const char *at = token->plain;
    int width = sos_take_number(&at);
    if (width < 0 || *at++ != 'x') return false;
    int height = sos_take_number(&at);
    if (height < 0 || *at != '\0') return false;
    if (columns) *columns = width;
    if (rows) *rows = height;
    return true;
}

bool sos_token_move(const SosToken *token, SosMove *move) {
    char letter = token->plain[0];
    char column = token->plain[1];
    if ((letter != 's' && letter != 'o') || column < 'a' || column > 'z') return false;
    const char *at = token->plain + 2;
    int row = sos_take_number(&at);
    if (row < 0 || *at != '\0') return false;
    if (move) *move = (SosMove){letter == 's' ? SOS_S : SOS_O, {column - 'a', row - 1}};
    return true;
}

bool sos_token_resignation(const SosToken *token, int *player) {
    static const char name[] = "resigned=";
    if (strncmp(token->plain, name, strlen(name)) != 0) return false;
    const char *at = token->plain + strlen(name);
    int number = sos_take_number(&at);
    if (player) *player = *at ? -1 : number - 1;
    return true;
}

bool sos_token_resembles_move(const SosToken *token) {
    return sos_is_lower(token->plain[1]) && sos_is_digit(token->plain[2]);
}

bool sos_token_is_moves_heading(const SosToken *token) {
    return sos_token_is(token, "moves") || sos_token_is(token, "moves:");
}

bool sos_token_starts_moves(const SosToken *token) {
    return sos_token_is_moves_heading(token) || sos_token_is_move_number(token) ||
           sos_token_resembles_move(token) || sos_token_resignation(token, NULL);
}
