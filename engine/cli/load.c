#include "cli/load.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

void print_error(const SosError *error) {
    fprintf(stderr, "sos: %s (%s)\n", error->message, sos_result_name(error->code));
}

static SosGame *load_bytes(const char *bytes, size_t length) {
    SosGame *game = NULL;
    SosError error;
    if (sos_game_read(bytes, length, &game, &error) != SOS_OK) print_error(&error);
    return game;
}

static void advise_if_record(const char *path) {
    SosGame *game = NULL;
    if (sos_game_read(path, strlen(path), &game, NULL) != SOS_BAD_SIZE)
        fprintf(stderr, "That looks like a record. Give it as input: echo '%s' | sos replay -\n",
                path);
    sos_game_free(game);
}

SosGame *load_file(const char *path) {
    char bytes[SOS_MAX_RECORD_BYTES + 1]; /* one over, so that an endless input is refused */
    FILE *file = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
    if (!file && (path[0] == '#' || strstr(path, "://"))) return load_bytes(path, strlen(path));
    size_t length = file ? fread(bytes, 1, sizeof bytes, file) : 0;
    bool failed = !file || ferror(file);
    if (failed) fprintf(stderr, "sos: Cannot read %s: %s.\n", path, strerror(errno));
    if (!file) advise_if_record(path);
    if (file && file != stdin) fclose(file);
    return failed ? NULL : load_bytes(bytes, length);
}

SosGame *load_text(const char *record) {
    return strcmp(record, "-") == 0 ? load_file("-") : load_bytes(record, strlen(record));
}
