#include "rules/record/envelope.h"

#include <string.h>

enum { PAYLOAD_MARK = 'P', CHECK_MARK = 'Z', CHECK_DIGITS = 6, DIGIT_BITS = 5, DIGIT_MASK = 31 };

static const char digits[] = "0123456789abcdefghjkmnpqrstvwxyz";

/* A written record has no capitals but S and O, so others can stand for its punctuation. */
static const char in_record[] = " -=/";
static const char in_envelope[] = "-XER";

static char translate(char character, const char *from, const char *to) {
    const char *found = strchr(from, character);
    if (found) return to[found - from];
    return character;
}

/* FNV-1a. It notices accidents; it is no defence against forgery. */
static void write_check(const char *start, const char *end, char check[CHECK_DIGITS]) {
    uint32_t hash = 2166136261U;
    while (start < end)
        hash = (hash ^ (uint8_t)*start++) * 16777619U;
    for (int i = 0; i < CHECK_DIGITS; i++, hash >>= DIGIT_BITS)
        check[i] = digits[hash & DIGIT_MASK];
}

static char *write_payload(char *out, SosSpan payload) {
    *out++ = PAYLOAD_MARK;
    uint32_t bits = 0;
    for (int count = 0; count > 0 || payload.start < payload.end; count -= DIGIT_BITS) {
        if (count < DIGIT_BITS && payload.start < payload.end) {
            bits |= (uint32_t)(uint8_t)*payload.start++ << count;
            count += 8;
        }
        *out++ = digits[bits & DIGIT_MASK];
        bits >>= DIGIT_BITS;
    }
    *out++ = '-';
    return out;
}

static void read_payload(const char *at, const char *end, SosLink *link) {
    uint32_t bits = 0;
    for (int count = 0; at < end; at++) {
        const char *digit = strchr(digits, *at);
        if (!digit) continue;
        bits |= (uint32_t)(digit - digits) << count;
        count += DIGIT_BITS;
        if (count < 8) continue;
        if (link->payload_length < SOS_MAX_PAYLOAD)
            link->payload[link->payload_length] = (uint8_t)bits;
        link->payload_length++;
        bits >>= 8;
        count -= 8;
    }
}

void sos_envelope_write(const SosGame *game, SosSpan name, SosSpan payload,
                        char envelope[SOS_ENVELOPE_BUFFER]) {
    char *out = envelope;
    while (name.start < name.end)
        *out++ = *name.start++;
    *out++ = '-';
    for (sos_game_write(game, out, SOS_RECORD_BUFFER); *out; out++)
        *out = translate(*out, in_record, in_envelope);
    *out++ = '-';
    if (payload.start < payload.end) out = write_payload(out, payload);
    *out = CHECK_MARK;
    write_check(envelope, out, out + 1);
    out[1 + CHECK_DIGITS] = '\0';
}

char *sos_envelope_open(char *text, const char *end, SosLink *link) {
    /* Mail programs break long links over lines, so what no envelope holds is passed over. */
    char *kept = text;
    for (const char *at = text; at < end; at++)
        if (sos_is_alphanumeric(*at) || *at == '-') *kept++ = *at;

    char *mark = memchr(text, CHECK_MARK, (size_t)(kept - text));
    if (!mark || kept - mark <= CHECK_DIGITS) return NULL;
    char check[CHECK_DIGITS];
    write_check(text, mark, check);
    if (memcmp(check, mark + 1, CHECK_DIGITS) != 0) return NULL;

    for (; text < mark && *text != PAYLOAD_MARK; text++)
        *text = translate(*text, in_envelope, in_record);
    read_payload(text, mark, link);
    return text;
}
