/* The command line of `sos`. */
#include <getopt.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/commands.h"
#include "cli/system.h"
#include "protocol/protocol.h"
#include "protocol/words.h"

#define MIB ((size_t)1 << 20)
#define MAX_TABLE_MIB (SIZE_MAX > UINT32_MAX ? 65536 : 2048)

enum { CARRY_ON = -1, MOST_GAMES = 1000000, MOST_GOAL = 9999 };

static const char help[] =
    "Usage: sos replay FILE\n"
    "       sos solve RECORD [--all | --goal N [--replies]] [--table MB]\n"
    "                        [--movetime MS] [--nodes N]\n"
    "       sos play [RECORD] [--strength 1-12] [--seed N] [--movetime MS]\n"
    "       sos engine [--strength 1-12] [--seed N] [--table MB]\n"
    "       sos match PLAYER PLAYER [--rules RECORD] [--games N] [--movetime MS] [--seed N]\n"
    "                               [--opening N] [--records FILE]\n"
    "       sos rate PLAYER [--games N] [--movetime MS] [--seed N] [--records FILE]\n"
    "\n"
    "Commands:\n"
    "  replay         print a record's board, scores and result\n"
    "  solve          print a position's exact value and a best move\n"
    "  play           play against the computer, on 6x6 or from a record\n"
    "  engine         speak the engine protocol on standard input and output\n"
    "  match          play one player against another, from each seat in turn\n"
    "  rate           find a player's rating, by games on 6x6 against the computer\n"
    "\n"
    "Options:\n"
    "  --all          also print the value of every move\n"
    "  --goal N       only settle whether the value is N or more\n"
    "  --replies      if it is less, also print the reply that refutes each move\n"
    "  --nodes N      give up after this many nodes\n"
    "  --table MB     let the search table grow this large (solve: 256, engine: 24)\n"
    "  --movetime MS  think for at most this long (solve: no limit, play: 1000, a bot: 100)\n"
    "  --strength N   how well the computer plays, from 1 to 12 (play: 4, engine: 12)\n"
    "  --seed N       make its choices repeatable, with N from 0 to 4294967295\n"
    "  --rules RECORD play from this record (6x6)\n"
    "  --games N      play this many games (match: 100, rate: 150)\n"
    "  --opening N    begin with this many random quiet moves (two bots: 2, else 0)\n"
    "  --records FILE write the games to this file, one record a line\n"
    "  -h, --help     print this help\n"
    "  --version      print the version\n"
    "\n"
    "A record is a size, rules and moves, as in \"4x4 general once Sa1 Ob2\".\n"
    "A PLAYER is a strength from 1 to 12, or a bot's command, as in \"python3 bot.py\".\n"
    "A FILE or RECORD of - is read from standard input.\n";

static const struct option options[] = {
    {"all", no_argument, NULL, 'a'},
    {"goal", required_argument, NULL, 'G'},
    {"replies", no_argument, NULL, 'R'},
    {"nodes", required_argument, NULL, 'N'},
    {"table", required_argument, NULL, 't'},
    {"movetime", required_argument, NULL, 'm'},
    {"strength", required_argument, NULL, 'g'},
    {"level", required_argument, NULL, 'l'},
    {"seed", required_argument, NULL, 's'},
    {"rules", required_argument, NULL, 'r'},
    {"games", required_argument, NULL, 'n'},
    {"opening", required_argument, NULL, 'o'},
    {"records", required_argument, NULL, 'f'},
    {"help", no_argument, NULL, 'h'},
    {"version", no_argument, NULL, 'v'},
    {0},
};

typedef struct {
    const char *name;
    int (*run)(const Arguments *arguments);
    const char *option_codes; /* from `options` */
    const char *wanted;       /* its operands in words */
    int least_operands, most_operands;
    int strength, table_mib, ms, games; /* its defaults, where it has its own */
} Command;

static const Command commands[] = {
    {"replay", command_replay, "", "one FILE", 1, .most_operands = 1},
    {"solve", command_solve, "aGRNtm", "one RECORD", 1, 1, .table_mib = 256},
    {"play", command_play, "gsm", "one RECORD", 0, 1, .strength = 4, .ms = 1000},
    {"engine", command_engine, .option_codes = "gst"},
    {"match", command_match, "rnmsof", "two players", 2, 2, .games = 100},
    {"rate", command_rate, "nmsf", "one player", 1, 1, .games = 150},
};

static int point_to_help(void) {
    fputs("Try \"sos --help\".\n", stderr);
    return EXIT_USAGE;
}

static bool read_value(const struct option *option, uint32_t least, uint32_t most,
                       uint64_t *value) {
    if (word_number((SosSpan){optarg, optarg + strlen(optarg)}, least, most, value)) return true;
    fprintf(stderr, "sos: --%s takes a whole number from %" PRIu32 " to %" PRIu32 ", not \"%s\".\n",
            option->name, least, most, optarg);
    return false;
}

static bool read_goal(SosSearchOptions *search) {
    char *end;
    long goal = strtol(optarg, &end, 10);
    search->goal = (int)goal;
    search->has_goal = end != optarg && !*end && -MOST_GOAL <= goal && goal <= MOST_GOAL;
    if (!search->has_goal)
        fprintf(stderr, "sos: --goal takes a whole number from %d to %d, not \"%s\".\n", -MOST_GOAL,
                MOST_GOAL, optarg);
    return search->has_goal;
}

static bool apply_option(const struct option *option, Arguments *arguments) {
    uint64_t value = 0;
    switch (option->val) {
    case 'G':
        return read_goal(&arguments->search);
    case 'R':
        arguments->replies = true;
        return true;
    case 'N':
        return read_value(option, 1, UINT32_MAX, &arguments->search.node_limit);
    case 't':
        if (!read_value(option, 1, MAX_TABLE_MIB, &value)) return false;
        arguments->search.table_bytes = (size_t)value * MIB;
        return true;
    case 'm':
        if (!read_value(option, 1, PROTOCOL_MAX_MS, &value)) return false;
        arguments->ms = (int)value;
        return true;
    case 'g':
        if (!read_value(option, SOS_MIN_STRENGTH, SOS_MAX_STRENGTH, &value)) return false;
        arguments->search.strength = (int)value;
        return true;
    case 's':
        if (!read_value(option, 0, UINT32_MAX, &value)) return false;
        arguments->search.seed = (uint32_t)value;
        return true;
    case 'n':
        if (!read_value(option, 1, MOST_GAMES, &value)) return false;
        arguments->games = (int)value;
        return true;
    case 'o':
        if (!read_value(option, 0, SOS_MAX_CELLS, &value)) return false;
        arguments->opening_moves = (int)value;
        return true;
    case 'r':
        arguments->rules = optarg;
        return true;
    case 'f':
        arguments->records = optarg;
        return true;
    default:
        arguments->all = true;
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
    Arguments arguments = {
        .operands = {"6x6"},
        .search = SOS_SEARCH_OPTIONS_INIT,
        .ms = command->ms,
        .rules = "6x6",
        .games = command->games,
        .opening_moves = -1,
    };
    arguments.search.seed = strchr(command->option_codes, 's') ? system_seed() : 0;
    arguments.search.table_bytes = (size_t)command->table_mib * MIB;
    if (command->strength) arguments.search.strength = command->strength;
    int status = read_options(argc, argv, command, &arguments);
    if (status != CARRY_ON) return status;

    int count = argc - optind;
    if (count < command->least_operands || count > command->most_operands) {
        if (command->wanted)
            fprintf(stderr, "sos: %s takes %s, in quotes if there are spaces.\n", command->name,
                    command->wanted);
        else
            fprintf(stderr, "sos: %s does not take \"%s\".\n", command->name, argv[optind]);
        return point_to_help();
    }
    for (int i = 0; i < count; i++)
        arguments.operands[i] = argv[optind + i];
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
    fprintf(
        stderr,
        "sos: \"%s\" is not a command: start with play, replay, solve, engine, match or rate.\n",
        first);
    return point_to_help();
}

int main(int argc, char **argv) {
    int status = run(argc, argv);
    bool is_written = fflush(stdout) == 0 && !ferror(stdout);
    system_pass_on_interruption();
    if (is_written) return status;
    fputs("sos: Cannot write to the standard output.\n", stderr);
    return EXIT_FAILURE;
}
