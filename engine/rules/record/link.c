#include "rules/record/link.h"

#include <string.h>

#include "rules/record/envelope.h"
#include "rules/record/scanner.h"

enum { LOOKAHEAD = 128 }; /* a game's size comes within so many bytes of the "#" */

static int hex_value(char digit) {
    if (sos_is_digit(digit)) return digit - '0';
    digit |= 0x20;
    return digit >= 'a' && digit <= 'f' ? digit - 'a' + 10 : -1;
}

/* Takes one byte off a link, where "%2C" stands for a comma and "+" for a space. */
static char take_unescaped(SosSpan *link) {
    const char *at = link->start++;
    if (*at == '+') return ' ';
    if (*at != '%' || link->end - at < 3) return *at;
    int high = hex_value(at[1]);
    int low = hex_value(at[2]);
    if (high < 0 || low < 0) return *at;
    link->start += 2;
    return (char)(high * 16 + low);
}

/* Straight after a comma, a strange character is a slip in the link and not the end of it. */
static bool ends_link(char character, char before) {
    return (uint8_t)character <= ' ' ||
           !(sos_is_alphanumeric(character) || strchr("%+,-./;=", character) || before == ',');
}

/* Decodes what follows a "#" until `buffer` is full. The fragment may lie in the buffer, since
 * writing never overtakes reading. */
static void decode(SosSpan fragment, char *buffer, size_t capacity, SosLink *link) {
    char *out = buffer;
    link->end = NULL;
    for (char before = '#'; fragment.start < fragment.end && out < buffer + capacity; out++) {
        if (!link->end && ends_link(*fragment.start, before)) link->end = out;
        before = *out = take_unescaped(&fragment);
    }
    if (!link->end) link->end = out;
    link->record = (SosSpan){buffer, out};
}

/* The first four are ever less likely to be a comment. */
typedef enum { NO_GAME, SIZE_ALONE, SPACED_RECORD, PLAIN_RECORD, PUZZLE, ENVELOPE } Form;

static bool has_size(SosSpan words, const char *end) {
    SosScanner scanner = sos_scanner_begin(words);
    for (SosToken token; sos_scanner_next(&scanner, &token) && token.typed.start < end;)
        if (sos_token_size(&token, NULL, NULL)) return true;
    return false;
}

static bool has_second_word(SosSpan line) {
    SosScanner scanner = sos_scanner_begin(line);
    SosToken token;
    sos_scanner_next(&scanner, &token);
    return sos_scanner_next(&scanner, &token) && !token.starts_line;
}

/* Looks at the start of a fragment, whose first letters become the name of the link. */
static Form recognise(SosSpan fragment, SosLink *link) {
    char start[LOOKAHEAD + 1] = "";
    decode(fragment, start, LOOKAHEAD, link);
    size_t length = 0;
    for (; sos_is_lower(start[length]) && length + 1 < SOS_LINK_NAME_SIZE; length++)
        link->name[length] = start[length];
    link->name[length] = '\0';

    const char *after = start + length + 1;
    if (length > 0 && start[length] == '-' && sos_is_digit(after[0]) &&
        after[1 + sos_is_digit(after[1])] == 'x')
        return ENVELOPE;
    bool is_puzzle = start[length] == '=' && strcmp(link->name, "puzzle") == 0;
    if (!has_size((SosSpan){is_puzzle ? after : start, link->record.end}, link->end))
        return NO_GAME;
    if (is_puzzle) return PUZZLE;
    if (memchr(start, ',', (size_t)(link->end - 1 - start))) return PLAIN_RECORD;
    return has_second_word(link->record) ? SPACED_RECORD : SIZE_ALONE;
}

/* Beside a record. One that is whole gives way only to a link that starts with its size, or to an
 * envelope with an address. */
static bool is_remark(Form form, bool has_address, SosSurroundings around, const SosLink *link) {
    if (around.is_whole && link->name[0] && !(form == ENVELOPE && has_address)) return true;
    return !has_address && form < (around.spaced_is_link ? SPACED_RECORD : PLAIN_RECORD);
}

static void unpack(Form form, SosSpan fragment, char *buffer, SosLink *link) {
    decode(fragment, buffer, (size_t)(fragment.end - buffer), link);
    if (form <= PLAIN_RECORD)
        memcpy(link->name, "game", sizeof "game");
    else
        link->record.start += strlen(link->name) + 1;
    if (form != ENVELOPE) return;
    link->end = link->record.end = sos_envelope_open(buffer, link->record.end, link);
    if (!link->end) link->record.start = NULL;
}

void sos_link_find(char *text, size_t length, SosSurroundings around, SosLink *link) {
    char other_name[SOS_LINK_NAME_SIZE] = "";
    bool in_comment = false;
    char before = '\0';
    link->payload_length = 0;
    link->may_be_comment = false;
    for (SosSpan rest = {text, text + length}; rest.start < rest.end;) {
        char character = take_unescaped(&rest);
        bool has_address = before == '/' || sos_is_alphanumeric(before);
        bool may_be_link = has_address || !before;
        before = character;
        if (character == '\n' || character == '\r') in_comment = false;
        if (character != '#' || in_comment) continue;

        Form form = recognise(rest, link);
        bool is_skipped = around.has_record && is_remark(form, has_address, around, link);
        in_comment = is_skipped && !has_address;
        if (form != NO_GAME && !is_skipped) {
            link->may_be_comment = around.has_record && !has_address && form == SPACED_RECORD;
            unpack(form, rest, text, link);
            return;
        }
        if (!around.has_record && may_be_link && !other_name[0])
            memcpy(other_name, link->name, sizeof other_name);
    }
    memcpy(link->name, other_name, sizeof other_name);
    link->record.start = NULL;
}
