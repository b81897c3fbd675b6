#include "rules/record/link.h"

#include <string.h>

#include "rules/record/scanner.h"

enum { LOOKAHEAD = 128 }; /* a game's size comes within so many bytes of the "#" */

static bool is_lower(char character) {
    return character >= 'a' && character <= 'z';
}

static bool is_alphanumeric(char character) {
    return is_lower((char)(character | 0x20)) || (character >= '0' && character <= '9');
}

static int hex_value(char digit) {
    if (digit >= '0' && digit <= '9') return digit - '0';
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
           !(is_alphanumeric(character) || strchr("%+,-./;=", character) || before == ',');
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

    size_t length = 0;
    for (; buffer + length < out && is_lower(buffer[length]) && length + 1 < SOS_LINK_NAME_SIZE;
         length++)
        link->name[length] = buffer[length];
    link->name[length] = '\0';
    if (strcmp(link->name, "puzzle") == 0 && buffer + length < out && buffer[length] == '=')
        link->record.start += length + 1;
}

static bool holds_game(const SosLink *link) {
    SosScanner scanner = sos_scanner_begin(link->record);
    for (SosToken token; sos_scanner_next(&scanner, &token) && token.typed.start < link->end;)
        if (sos_token_size(&token, NULL, NULL)) return true;
    return false;
}

void sos_link_find(char *text, size_t length, bool has_record, SosLink *link) {
    *link = (SosLink){0};
    bool in_comment = false;
    char before = '\0';
    for (SosSpan rest = {text, text + length}; rest.start < rest.end;) {
        char character = take_unescaped(&rest);
        bool has_address = before == '/' || is_alphanumeric(before);
        bool may_be_link = has_address || !before;
        before = character;
        if (character == '\n' || character == '\r') in_comment = false;
        if (character != '#') continue;
        in_comment |= has_record && !has_address;
        if (in_comment) continue;

        char start[LOOKAHEAD];
        SosLink found;
        decode(rest, start, sizeof start, &found);
        if (holds_game(&found)) {
            decode(rest, text, length, link);
            if (link->record.start == text) strcpy(link->name, "game");
            return;
        }
        if (!has_record && may_be_link && !link->name[0]) strcpy(link->name, found.name);
    }
}
