#include "rules/error.h"

const char *sos_result_name(SosResult result) {
    static const char *const names[] = {
        [SOS_OK] = "ok",
        [SOS_BAD_SIZE] = "bad-size",
        [SOS_BAD_RULES] = "bad-rules",
        [SOS_BAD_WORD] = "bad-word",
        [SOS_OFF_BOARD] = "off-board",
        [SOS_CELL_TAKEN] = "cell-taken",
        [SOS_GAME_OVER] = "game-over",
        [SOS_TOO_LARGE] = "too-large",
        [SOS_NO_MEMORY] = "no-memory",
        [SOS_BAD_ARGUMENT] = "bad-argument",
        [SOS_NOTHING_TO_UNDO] = "nothing-to-undo",
        [SOS_TWO_PLAYERS_ONLY] = "two-players-only",
        [SOS_BAD_LINK] = "bad-link",
        [SOS_BAD_START] = "bad-start",
        [SOS_NOT_SETTLED] = "not-settled",
        [SOS_BAD_ENCODING] = "bad-encoding",
    };
    return (size_t)result < sizeof names / sizeof *names ? names[result] : "unknown";
}

SosResult sos_fail(SosError *error, SosResult code, const char *message) {
    if (!error) return code;
    *error = (SosError){.code = code};
    SosText text = sos_text_begin(error->message, sizeof error->message);
    sos_text_add(&text, message);
    return code;
}

/* Control characters could drive a terminal, break a protocol line or reorder a message. */
static bool is_control(uint32_t character) {
    return character < 0x20 || (character >= 0x7F && character < 0xA0) ||
           (character >= 0x2028 && character <= 0x202E) ||
           (character >= 0x2066 && character <= 0x2069);
}

void sos_text_printable(SosText *text, SosSpan word) {
    while (word.start < word.end && text->length + SOS_UTF8_MAX_BYTES < text->capacity) {
        uint32_t character = sos_utf8_take(&word);
        sos_utf8_add(text, is_control(character) ? SOS_REPLACEMENT_CHARACTER : character);
    }
}

SosResult sos_fail_word(SosError *error, SosResult code, SosSpan word, int move_number,
                        const char *complaint) {
    if (!error) return code;
    *error = (SosError){.code = code, .move_number = move_number};
    SosText text = sos_text_begin(error->word, sizeof error->word);
    sos_text_printable(&text, word);

    text = sos_text_begin(error->message, sizeof error->message);
    if (move_number > 0) {
        sos_text_add(&text, "Move ");
        sos_text_int(&text, move_number);
        sos_text_add(&text, ": ");
    }
    sos_text_char(&text, '"');
    sos_text_add(&text, error->word);
    sos_text_add(&text, "\" ");
    sos_text_add(&text, complaint);
    sos_text_char(&text, '.');
    return code;
}
