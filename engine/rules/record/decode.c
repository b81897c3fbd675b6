#include "rules/record/decode.h"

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

size_t sos_decode(const uint8_t *bytes, size_t length, char *buffer) {
    SosText text = sos_text_begin(buffer, SOS_DECODED_SIZE(length));
    Encoding encoding = detect_encoding(bytes, length);
    if (encoding == BYTES) {
        for (size_t i = 0; i < length; i++)
            sos_text_char(&text, (char)bytes[i]);
    } else {
        add_utf16(&text, bytes, length, encoding);
    }
    return text.length;
}
