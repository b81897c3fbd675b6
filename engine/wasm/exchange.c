#include "wasm/exchange.h"

enum { LONGEST_CHARACTER = 4, REPLY_CAPACITY = 128 * 1024 };

/* An instance has one thread, and each call ends before the next begins. */
static char input[SOS_MAX_RECORD_BYTES + LONGEST_CHARACTER];
static char reply[REPLY_CAPACITY];
static size_t reply_length;

char *input_buffer(void) {
    return input;
}

size_t input_capacity(void) {
    return sizeof input;
}

static void put(char character) {
    if (reply_length < sizeof reply) reply[reply_length++] = character;
}

static void put_text(const char *text) {
    while (*text)
        put(*text++);
}

static void put_quoted(const char *text) {
    static const char hex[] = "0123456789abcdef";
    put('"');
    for (; *text; text++) {
        unsigned char byte = (unsigned char)*text;
        if (byte < ' ' || byte == '"' || byte == '\\') {
            put_text("\\u00");
            put(hex[byte / 16]);
            put(hex[byte % 16]);
        } else {
            put(*text);
        }
    }
    put('"');
}

static void begin_value(const char *key) {
    if (reply_length > 0 && reply[reply_length - 1] != '{' && reply[reply_length - 1] != '[') {
        put(',');
    }
    if (key) {
        put_quoted(key);
        put(':');
    }
}

void reply_begin(void) {
    reply_length = 0;
}

void reply_open(const char *key, char bracket) {
    begin_value(key);
    put(bracket);
}

void reply_close(char bracket) {
    put(bracket);
}

void reply_null(const char *key) {
    begin_value(key);
    put_text("null");
}

void reply_bool(const char *key, bool value) {
    begin_value(key);
    put_text(value ? "true" : "false");
}

void reply_number(const char *key, int64_t value) {
    char digits[20];
    int count = 0;
    uint64_t rest = value < 0 ? -(uint64_t)value : (uint64_t)value;
    do {
        digits[count++] = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest);
    begin_value(key);
    if (value < 0) put('-');
    while (count)
        put(digits[--count]);
}

void reply_string(const char *key, const char *value) {
    begin_value(key);
    put_quoted(value);
}

void reply_cell(const char *key, SosCell cell) {
    char text[SOS_MOVE_SIZE];
    /* A cell is written as a move without its letter. */
    reply_string(key, sos_move_write((SosMove){SOS_S, cell}, text) + 1);
}

void reply_move(const char *key, SosMove move) {
    char text[SOS_MOVE_SIZE];
    reply_string(key, sos_move_write(move, text));
}

const char *reply_end(void) {
    if (reply_length == sizeof reply) return reply_with_no_memory();
    put('\0');
    return reply;
}

const char *reply_with_address(void *address) {
    reply_begin();
    reply_number(NULL, (int64_t)(uintptr_t)address);
    return reply_end();
}

const char *reply_with_error(const SosError *error) {
    reply_begin();
    reply_open(NULL, '{');
    reply_open("error", '{');
    reply_string("code", sos_result_name(error->code));
    reply_string("message", error->message);
    if (error->word[0]) reply_string("word", error->word);
    if (error->move_number) reply_number("moveNumber", error->move_number);
    reply_close('}');
    reply_close('}');
    return reply_end();
}

const char *reply_with_no_memory(void) {
    return "{\"error\":{\"code\":\"no-memory\",\"message\":\"There is not enough memory.\"}}";
}
