#define _POSIX_C_SOURCE 200809L

#include "program.h"

#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

/* Sends what has been written, and returns the rest of the first line that starts with `word`. */
static const char *await_reply(const Program *program, const char *word,
                               char line[SOS_RECORD_BUFFER]) {
    fflush(program->requests);
    while (fgets(line, SOS_RECORD_BUFFER, program->replies)) {
        line[strcspn(line, "\r\n")] = '\0';
        if (strncmp(line, word, strlen(word)) == 0) return line + strlen(word);
        if (strncmp(line, "error", strlen("error")) == 0) tool_fail(program->command, line);
    }
    tool_fail(program->command, "it ended without a reply");
}

Program program_start(const char *command) {
    int in[2], out[2];
    if (pipe(in) || pipe(out)) tool_fail(command, "no pipe could be made");
    /* A program that inherited our end of a pipe would keep the one that reads it from ending. */
    fcntl(in[1], F_SETFD, FD_CLOEXEC);
    fcntl(out[0], F_SETFD, FD_CLOEXEC);
    pid_t child = fork();
    if (child < 0) tool_fail(command, "it could not be started");
    if (!child) {
        dup2(in[0], STDIN_FILENO);
        dup2(out[1], STDOUT_FILENO);
        execlp("sh", "sh", "-c", command, (char *)NULL);
        _exit(1);
    }
    close(in[0]);
    close(out[1]);
    signal(SIGPIPE, SIG_IGN);
    Program program = {command, fdopen(in[1], "w"), fdopen(out[0], "r")};
    char line[SOS_RECORD_BUFFER];
    fputs("sos\n", program.requests);
    await_reply(&program, "sosok", line);
    return program;
}

SosMove program_move(const Program *program, const SosGame *game, int ms) {
    char line[SOS_RECORD_BUFFER];
    sos_game_write(game, line, sizeof line);
    fprintf(program->requests, "position %s\ngo movetime %d\n", line, ms);
    const char *text = await_reply(program, "bestmove ", line);
    SosMove move;
    SosError error;
    if (sos_move_read(text, strcspn(text, " "), &move, &error))
        tool_fail(program->command, error.message);
    return move;
}
