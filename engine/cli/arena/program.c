#define _POSIX_C_SOURCE 200809L

#include "cli/arena/program.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "cli/system.h"
#include "protocol/input.h"
#include "protocol/words.h"
#include "rules/error.h"

enum {
    START_MS = 10000, /* an interpreter may be slow to load */
    GRACE_MS = 2000,  /* beyond a move's time, so that a busy machine loses nobody a game */
    EXIT_MS = 500,
    GLANCE_MS = 5, /* between looks at what cannot be waited for */
};

struct Program {
    pid_t id; /* also that of its process group */
    int requests, replies;
    Input input;
};

static int64_t deadline_in(int ms) {
    return system_microseconds() + 1000 * (int64_t)ms;
}

/* Only the child's standard streams outlive an exec, so no program holds another's pipes open. */
static bool open_pipe(int ends[2]) {
    return pipe(ends) == 0 && fcntl(ends[0], F_SETFD, FD_CLOEXEC) == 0 &&
           fcntl(ends[1], F_SETFD, FD_CLOEXEC) == 0;
}

static bool spawn(Program *program, const char *command) {
    int in[2] = {-1, -1};
    int out[2] = {-1, -1};
    signal(SIGPIPE, SIG_IGN); /* writing to a program that has ended must not end this one */
    program->id = open_pipe(in) && open_pipe(out) ? fork() : -1;
    if (program->id == 0) {
        setpgid(0, 0);
        signal(SIGPIPE, SIG_DFL);
        dup2(in[0], STDIN_FILENO);
        dup2(out[1], STDOUT_FILENO);
        fcntl(STDIN_FILENO, F_SETFD, 0); /* dup2 leaves the flag if the pipe was 0 already */
        execl("/bin/sh", "sh", "-c", command, (char *)NULL);
        _exit(EXIT_FAILURE);
    }
    close(in[0]);
    close(out[1]);
    program->requests = in[1];
    program->replies = out[0];
    if (program->id < 0) return false;
    setpgid(program->id, program->id); /* here too, since either process may run first */
    fcntl(program->requests, F_SETFL, O_NONBLOCK);
    return true;
}

/* Leaves the process uncollected, so that its id cannot pass to another before it is killed. */
static bool await_exit(const Program *program, siginfo_t *ending) {
    for (int64_t deadline = deadline_in(EXIT_MS); system_microseconds() < deadline;) {
        ending->si_pid = 0;
        waitid(P_PID, (id_t)program->id, ending, WEXITED | WNOHANG | WNOWAIT);
        if (ending->si_pid) return true;
        poll(NULL, 0, GLANCE_MS);
    }
    return false;
}

static void explain_silence(const Program *program, const char *word, int ms, Cause *cause) {
    siginfo_t ending = {0};
    if (!program->input.closed)
        snprintf(cause->text, sizeof cause->text,
                 "sent no \"%s\" within %d ms. Does it flush its output?", word, ms);
    else if (!await_exit(program, &ending))
        snprintf(cause->text, sizeof cause->text, "closed its output.");
    else
        snprintf(cause->text, sizeof cause->text, "ended with %s %d.",
                 ending.si_code == CLD_EXITED ? "exit status" : "signal", ending.si_status);
}

static bool take_line(Program *program, int64_t deadline, SosSpan *line) {
    Input *input = &program->input;
    while (!input_take_line(input, line)) {
        if (input->closed || system_is_interrupted() || system_microseconds() > deadline)
            return false;
        if (poll(&(struct pollfd){program->replies, POLLIN, 0}, 1, GLANCE_MS) <= 0) continue;
        size_t room = input_make_room(input);
        ssize_t count = read(program->replies, input->bytes + input->end, room);
        input->closed = count <= 0;
        if (count > 0) input->end += (size_t)count;
    }
    return true;
}

/* Gives the rest of the first reply that starts with `word`. Other lines are skipped. */
static bool ask(Program *program, const char *request, const char *word, int ms, SosSpan *reply,
                Cause *cause) {
    /* A request that cannot be written gets no reply, which tells more of the cause. */
    bool is_sent = write(program->requests, request, strlen(request)) == (ssize_t)strlen(request);
    for (int64_t deadline = deadline_in(ms); take_line(program, deadline, reply);) {
        SosSpan line = *reply;
        SosSpan first = words_take(reply);
        if (is_sent && word_is(first, word)) return true;
        if (!word_is(first, "error")) continue;
        SosText text = sos_text_begin(cause->text, sizeof cause->text);
        sos_text_add(&text, "replied: ");
        sos_text_printable(&text, line);
        return false;
    }
    explain_silence(program, word, ms, cause);
    return false;
}

Program *program_start(const char *command, Cause *cause) {
    *cause = (Cause){"could not be started."};
    Program *program = calloc(1, sizeof *program);
    SosSpan reply;
    if (program && spawn(program, command) &&
        ask(program, "sos\n", "sosok", START_MS, &reply, cause))
        return program;
    program_stop(program);
    return NULL;
}

bool program_move(Program *program, const SosGame *game, int ms, SosMove *move, Cause *cause) {
    char record[SOS_RECORD_BUFFER];
    char request[SOS_RECORD_BUFFER + 64];
    sos_game_write(game, record, sizeof record);
    snprintf(request, sizeof request, "position %s\ngo movetime %d\n", record, ms);
    SosSpan reply;
    if (!ask(program, request, "bestmove", ms + GRACE_MS, &reply, cause)) return false;
    SosSpan word = words_take(&reply);
    SosError error;
    if (sos_move_read(word.start, (size_t)(word.end - word.start), move, &error) == SOS_OK)
        return true;
    snprintf(cause->text, sizeof cause->text, "made an illegal move. %s", error.message);
    return false;
}

void program_stop(Program *program) {
    if (!program) return;
    close(program->requests); /* the end of its input tells it to quit */
    if (program->id > 0) {
        await_exit(program, &(siginfo_t){0});
        kill(-program->id, SIGKILL);
        waitpid(program->id, NULL, 0);
    }
    close(program->replies);
    free(program);
}
