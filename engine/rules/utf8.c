#include "rules/utf8.h"

static bool is_scalar_value(uint32_t character) {
    return character < 0xD800 || (character > 0xDFFF && character <= 0x10FFFF);
}

static int continuation_bytes(uint32_t character) {
    return (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
}

uint32_t sos_utf8_take(SosSpan *span) {
    uint32_t lead = (uint8_t)*span->start++;
    if (lead < 0x80) return lead;
    if (lead < 0xC0 || lead >= 0xF8) return SOS_REPLACEMENT_CHARACTER;

    int more = 1 + (lead >= 0xE0) + (lead >= 0xF0);
    if (span->end - span->start < more) return SOS_REPLACEMENT_CHARACTER;
    uint32_t character = lead & (0x3FU >> more);
    for (int i = 0; i < more; i++) {
        uint32_t byte = (uint8_t)span->start[i];
        if ((byte & 0xC0) != 0x80) return SOS_REPLACEMENT_CHARACTER;
        character = character << 6 | (byte & 0x3F);
    }
    if (continuation_bytes(character) != more || !is_scalar_value(character))
        return SOS_REPLACEMENT_CHARACTER;
    span->start += more;
    return character;
}

bool sos_utf8_is_text(SosSpan span) {
    while (span.start < span.end) {
        const char *start = span.start;
        uint32_t character = sos_utf8_take(&span);
        bool is_stray_byte = character == SOS_REPLACEMENT_CHARACTER && span.start == start + 1;
        if (is_stray_byte || character == 0) return false;
    }
    return true;
}

void sos_utf8_add(SosText *text, uint32_t character) {
    static const uint8_t lead_bits[SOS_UTF8_MAX_BYTES] = {0x00, 0xC0, 0xE0, 0xF0};
    int more = continuation_bytes(character);
    sos_text_char(text, (char)(lead_bits[more] | character >> (6 * more)));
    while (more-- > 0)
        sos_text_char(text, (char)(0x80 | (character >> (6 * more) & 0x3F)));
}
