#include "checks.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "rules/record/envelope.h"
#include "rules/record/read.h"

void require(bool condition, const char *what) {
    if (condition) return;
    fprintf(stderr, "Not true: %s\n", what);
    abort();
}

void require_round_trip(const SosGame *game) {
    char record[SOS_RECORD_BUFFER];
    size_t length = sos_game_write(game, record, sizeof record);
    require(length < sizeof record, "the record fits SOS_RECORD_BUFFER");
    SosGame *again = NULL;
    require(sos_game_read(record, length, &again, NULL) == SOS_OK, "a written record is read");

    char record_again[SOS_RECORD_BUFFER];
    sos_game_write(again, record_again, sizeof record_again);
    require(strcmp(record, record_again) == 0, "the record is the same");
    SosStatus first = SOS_STATUS_INIT;
    SosStatus second = SOS_STATUS_INIT;
    sos_game_status(game, &first);
    sos_game_status(again, &second);
    require(memcmp(first.scores, second.scores, sizeof first.scores) == 0 &&
                first.mover == second.mover && first.turns == second.turns,
            "the scores and the turn are the same");
    sos_game_free(again);

    char link[1 + SOS_ENVELOPE_BUFFER] = "#";
    static const char name[] = "game";
    SosSpan payload = {record, record + length % 7};
    sos_envelope_write(game, (SosSpan){name, name + strlen(name)}, payload, link + 1);
    SosLink found;
    require(sos_read_with_link(link, strlen(link), &again, &found, NULL) == SOS_OK,
            "a written link is read");
    sos_game_write(again, record_again, sizeof record_again);
    require(strcmp(record, record_again) == 0 && found.payload_length == length % 7 &&
                memcmp(found.payload, record, found.payload_length) == 0,
            "the link holds the same record and payload");
    sos_game_free(again);
    require(sos_game_read(link, 2 + length * 31 % (strlen(link) - 2), &again, NULL) == SOS_BAD_LINK,
            "a link that is cut short is refused");
}

void require_printable(const char *text) {
    for (SosSpan rest = {text, text + strlen(text)}; rest.start < rest.end;) {
        const char *start = rest.start;
        uint32_t character = sos_utf8_take(&rest);
        require(character >= ' ' && character != 0x7F, "there is no control character");
        require(character < 0x80 || rest.start - start > 1, "the text is UTF-8");
    }
}
