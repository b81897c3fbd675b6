#include "wasm/exchange.h"

#include "rules/utf8.h"

/* The longest reply is the review of a full 26x26 board in which every move is a mistake. */
enum { REPLY_CAPACITY = 256 * 1024 };

/* An instance has one thread, and each call ends before the next begins. */
static char input[SOS_MAX_RECORD_BYTES + SOS_UTF8_MAX_BYTES];
static char output[REPLY_CAPACITY];
static SosText reply;
static bool needs_comma;

char *input_buffer(void) {
    return input;
}

size_t input_capacity(void) {
    return sizeof input;
}

static void add_quoted(const char *text) {
    static const char hex[] = "0123456789abcdef";
    sos_text_char(&reply, '"');
    for (; *text; text++) {
        unsigned char byte = (unsigned char)*text;
        if (byte < ' ' || byte == '"' || byte == '\\') {
            sos_text_add(&reply, "\\u00");
            sos_text_char(&reply, hex[byte / 16]);
            sos_text_char(&reply, hex[byte % 16]);
        } else {
            sos_text_char(&reply, *text);
        }
    }
    sos_text_char(&reply, '"');
}

static void begin_value(const char *key) {
    if (needs_comma) sos_text_char(&reply, ',');
    needs_comma = true;
    if (!key) return;
    add_quoted(key);
    sos_text_char(&reply, ':');
}

void reply_begin(void) {
    reply = sos_text_begin(output, sizeof output);
    needs_comma = false;
}

void reply_open(const char *key, char bracket) {
    begin_value(key);
    sos_text_char(&reply, bracket);
    needs_comma = false;
}

void reply_close(char bracket) {
    sos_text_char(&reply, bracket);
    needs_comma = true;
}

void reply_null(const char *key) {
    begin_value(key);
    sos_text_add(&reply, "null");
}

void reply_bool(const char *key, bool value) {
    begin_value(key);
    sos_text_add(&reply, value ? "true" : "false");
}

void reply_number(const char *key, int64_t value) {
    begin_value(key);
    sos_text_int(&reply, value);
}

void reply_string(const char *key, const char *value) {
    begin_value(key);
    add_quoted(value);
}

void reply_cell(const char *key, SosCell cell) {
    char name[SOS_MOVE_BUFFER];
    SosText text = sos_text_begin(name, sizeof name);
    sos_text_cell(&text, cell);
    reply_string(key, name);
}

void reply_move(const char *key, SosMove move) {
    char name[SOS_MOVE_BUFFER];
    reply_string(key, sos_move_write(move, name));
}

const char *reply_end(void) {
    return reply.length < reply.capacity ? output : reply_with_no_memory();
}

const char *reply_with_null(void) {
    return "null";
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
