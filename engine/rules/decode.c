#include "rules/decode.h"

#include "rules/scanner.h"

typedef enum { BYTES, UTF16_LITTLE_ENDIAN, UTF16_BIG_ENDIAN } Encoding;

/* Without a byte order mark, UTF-16 shows in the zero half of its first character. */
static Encoding detect_encoding(const uint8_t *bytes, size_t length) {
    if (length < 2) return BYTES;
    if ((bytes[0] == 0xFF && bytes[1] == 0xFE) || bytes[1] == 0) return UTF16_LITTLE_ENDIAN;
    if ((bytes[0] == 0xFE && bytes[1] == 0xFF) || bytes[0] == 0) return UTF16_BIG_ENDIAN;
    return BYTES;
}

/* Surrogate pairs are not joined: such characters matter to no word of a record. */
static void add_utf16(SosText *text, const uint8_t *bytes, size_t length, Encoding encoding) {
    size_t high = encoding == UTF16_LITTLE_ENDIAN;
    for (size_t i = 0; i + 1 < length; i += 2)
        sos_utf8_add(text, (uint32_t)bytes[i + high] << 8 | bytes[i + 1 - high]);
    /* Half a character means that the file was cut short, and so perhaps its last move. */
    if (length % 2 != 0) sos_utf8_add(text, SOS_REPLACEMENT_CHARACTER);
}

static int hex_value(char digit) {
    if (digit >= '0' && digit <= '9') return digit - '0';
    if (digit >= 'a' && digit <= 'f') return digit - 'a' + 10;
    if (digit >= 'A' && digit <= 'F') return digit - 'A' + 10;
    return -1;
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

/* Stops when `buffer` is full. The link may lie in the buffer, since writing never overtakes
 * reading. */
static SosSpan unescape(SosSpan link, char *buffer, size_t capacity) {
    size_t length = 0;
    while (link.start < link.end && length < capacity)
        buffer[length++] = take_unescaped(&link);
    return (SosSpan){buffer, buffer + length};
}

static bool starts_with_size(SosSpan link) {
    char buffer[SOS_TOKEN_SIZE];
    SosSpan start = unescape(link, buffer, sizeof buffer);
    if (start.start == start.end || buffer[0] < '0' || buffer[0] > '9') return false;
    SosScanner scanner = sos_scanner_begin(start);
    SosToken token;
    return sos_scanner_next(&scanner, &token) && sos_token_size(&token, NULL, NULL);
}

SosSpan sos_decode(const uint8_t *bytes, size_t length, char *buffer) {
    SosText text = sos_text_begin(buffer, SOS_DECODED_SIZE(length));
    Encoding encoding = detect_encoding(bytes, length);
    if (encoding == BYTES) {
        for (size_t i = 0; i < length; i++)
            sos_text_char(&text, (char)bytes[i]);
    } else {
        add_utf16(&text, bytes, length, encoding);
    }

    SosSpan whole = {buffer, buffer + text.length};
    for (SosSpan rest = whole; rest.start < rest.end;)
        if (take_unescaped(&rest) == '#' && starts_with_size(rest))
            return unescape(rest, buffer, text.length);
    return whole;
}
