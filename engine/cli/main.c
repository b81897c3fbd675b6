/* The command line of `sos`. */
#include <getopt.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/commands.h"
#include "cli/system.h"
#include "protocol/number.h"
#include "protocol/protocol.h"

#define MIB ((size_t)1 << 20)
#define MAX_TABLE_MIB (SIZE_MAX > UINT32_MAX ? 65536 : 2048)

enum { EXIT_USAGE = 2, CARRY_ON = -1 };

static const char help[] =
    "Usage: sos replay FILE\n"
    "       sos solve RECORD [--all] [--table MB] [--movetime MS]\n"
    "       sos play [RECORD] [--strength 1-12] [--seed N] [--movetime MS]\n"
    "       sos engine [--strength 1-12] [--seed N] [--table MB]\n"
    "\n"
    "Commands:\n"
    "  replay         print a record's board, scores and result\n"
    "  solve          print a position's exact value and a best move\n"
    "  play           play against the computer, on 6x6 or from a record\n"
    "  engine         speak the engine protocol on standard input and output\n"
    "\n"
    "Options:\n"
    "  --all          also print the value of every move\n"
    "  --table MB     let the search table grow this large (solve: 256, engine: 24)\n"
    "  --movetime MS  think for at most this long (solve: no limit, play: 1000)\n"
    "  --strength N   how well the computer plays, from 1 to 12 (play: 4, engine: 12)\n"
    "  --seed N       make its choices repeatable, with N from 0 to 4294967295\n"
    "  -h, --help     print this help\n"
    "  --version      print the version\n"
    "\n"
    "A record is a size, rules and moves, as in \"4x4 general once Sa1 Ob2\".\n"
    "A FILE or RECORD of - is read from standard input.\n";

static const struct option options[] = {
    {"all", no_argument, NULL, 'a'},
    {"table", required_argument, NULL, 't'},
    {"movetime", required_argument, NULL, 'm'},
    {"strength", required_argument, NULL, 'g'},
    {"level", required_argument, NULL, 'l'},
    {"seed", required_argument, NULL, 's'},
    {"help", no_argument, NULL, 'h'},
    {"version", no_argument, NULL, 'v'},
    {0},
};

typedef struct {
    const char *name;
    const char *operand;         /* its name in the help, or NULL */
    const char *default_operand; /* or NULL if one must be given */
    const char *option_codes;    /* from `options` */
    size_t table_bytes;
    int strength;
    int (*run)(const Arguments *arguments);
} Command;

static const Command commands[] = {
    {"replay", "FILE", NULL, "", 0, SOS_MAX_STRENGTH, command_replay},
    {"solve", "RECORD", NULL, "atm", 256 * MIB, SOS_MAX_STRENGTH, command_solve},
    {"play", "RECORD", "6x6", "gsm", 0, 4, command_play},
    {"engine", NULL, NULL, "gst", 0, SOS_MAX_STRENGTH, command_engine},
};

static int point_to_help(void) {
    fputs("Try \"sos --help\".\n", stderr);
    return EXIT_USAGE;
}

static bool read_value(const struct option *option, uint32_t least, uint32_t most,
                       uint64_t *value) {
    if (number_read((SosSpan){optarg, optarg + strlen(optarg)}, least, most, value)) return true;
    fprintf(stderr, "sos: --%s takes a whole number from %" PRIu32 " to %" PRIu32 ", not \"%s\".\n",
            option->name, least, most, optarg);
    return false;
}

static bool apply_option(const struct option *option, Arguments *arguments) {
    uint64_t value = 0;
    switch (option->val) {
    case 't':
        if (!read_value(option, 1, MAX_TABLE_MIB, &value)) return false;
        arguments->search.table_bytes = (size_t)value * MIB;
        return true;
    case 'm':
        if (!read_value(option, 1, PROTOCOL_MAX_MS, &value)) return false;
        arguments->time_limit_ms = (int64_t)value;
        return true;
    case 'g':
        if (!read_value(option, SOS_MIN_STRENGTH, SOS_MAX_STRENGTH, &value)) return false;
        arguments->search.strength = (int)value;
        return true;
    case 's':
        if (!read_value(option, 0, UINT32_MAX, &value)) return false;
        arguments->search.seed = (uint32_t)value;
        return true;
    default:
        arguments->search.task = SOS_SOLVE_ALL;
        return true;
    }
}

static const Command *find_command(const char *name) {
    for (size_t i = 0; i < sizeof commands / sizeof *commands; i++)
        if (strcmp(name, commands[i].name) == 0) return &commands[i];
    return NULL;
}

/* Returns an exit status, or CARRY_ON. With no command, it only looks for --help and --version. */
static int read_options(int argc, char **argv, const Command *command, Arguments *arguments) {
    int index = 0;
    for (int code; (code = getopt_long(argc, argv, "h", options, &index)) != -1;) {
        if (code == '?') return point_to_help(); /* getopt_long has named the fault */
        if (code == 'h' || code == 'v') {
            fputs(code == 'h' ? help : "sos " SOS_VERSION "\n", stdout);
            return EXIT_SUCCESS;
        }
        if (!command) continue;
        if (code == 'l') {
            fputs("sos: --level is gone. Use --strength: levels 1 to 5 are strengths 2, 6, 8, 9 "
                  "and 12.\n",
                  stderr);
            return point_to_help();
        }
        if (!strchr(command->option_codes, code)) {
            fprintf(stderr, "sos: %s has no option --%s.\n", command->name, options[index].name);
            return point_to_help();
        }
        if (!apply_option(&options[index], arguments)) return point_to_help();
    }
    return CARRY_ON;
}

static int run_command(int argc, char **argv, const Command *command) {
    Arguments arguments = {.search = SOS_SEARCH_OPTIONS_INIT};
    arguments.search.task = SOS_SOLVE;
    arguments.search.seed = strchr(command->option_codes, 's') ? system_seed() : 0;
    arguments.search.table_bytes = command->table_bytes;
    arguments.search.strength = command->strength;
    int status = read_options(argc, argv, command, &arguments);
    if (status != CARRY_ON) return status;

    if (command->operand && (argc - optind > 1 || (optind == argc && !command->default_operand))) {
        fprintf(stderr, "sos: %s takes one %s, in quotes if it has spaces.\n", command->name,
                command->operand);
        return point_to_help();
    }
    if (!command->operand && optind < argc) {
        fprintf(stderr, "sos: %s does not take \"%s\".\n", command->name, argv[optind]);
        return point_to_help();
    }
    arguments.operand = optind < argc ? argv[optind] : command->default_operand;
    return command->run(&arguments);
}

static int run(int argc, char **argv) {
    if (argc < 2) {
        fputs(help, stderr);
        return EXIT_USAGE;
    }
    const char *first = argv[1];
    const Command *command = find_command(first);
    if (command) {
        argv[1] = argv[0]; /* getopt_long starts its messages with this */
        return run_command(argc - 1, argv + 1, command);
    }
    int status = read_options(argc, argv, NULL, NULL);
    if (status != CARRY_ON) return status;
    fprintf(stderr, "sos: \"%s\" is not a command: start with play, replay, solve or engine.\n",
            first);
    return point_to_help();
}

int main(int argc, char **argv) {
    int status = run(argc, argv);
    if (fflush(stdout) == 0 && !ferror(stdout)) return status;
    fputs("sos: Cannot write to the standard output.\n", stderr);
    return EXIT_FAILURE;
}
