"""A starter bot for SOS. Improve `worth`, then run: sos rate "python3 bot.py" """
import random
import sys

STEPS = [(1, 0), (0, 1), (1, 1), (-1, 1)]  # across, down and the two diagonals


def read_board(words):
    """From "6x6 general once Sa1 Oc3" to {(column, row): "S", "O" or "-"}."""
    columns, rows = map(int, words[0].split("x"))
    board = {(x, y): "-" for x in range(columns) for y in range(rows)}
    for word in words[1:]:
        if word.startswith("start="):
            grid = word[len("start="):].split("/")
            board = {(x, y): grid[y][x] for x, y in board}
        elif word[0] in "SO":
            board[ord(word[1]) - ord("a"), int(word[2:]) - 1] = word[0]
    return board


def worth(board, letter, x, y):
    """A point is good, and leaving a line one letter short is bad."""
    after = {**board, (x, y): letter}
    lines = [
        "".join(after.get((x + i * dx, y + i * dy), "#") for i in range(first, first + 3))
        for dx, dy in STEPS
        for first in (-2, -1, 0)
    ]
    return 10 * lines.count("SOS") - sum(line in ("-OS", "S-S", "SO-") for line in lines)


def choose(board):
    moves = [(letter, x, y) for (x, y), held in board.items() if held == "-" for letter in "SO"]
    random.shuffle(moves)
    letter, x, y = max(moves, key=lambda move: worth(board, *move))
    return f"{letter}{chr(ord('a') + x)}{y + 1}"


for request in sys.stdin:
    verb, *words = request.split() or [""]
    if verb == "sos":
        print("sosok", flush=True)
    elif verb == "position":
        position = read_board(words)
    elif verb == "go":
        print("bestmove", choose(position), flush=True)
    elif verb == "quit":
        break
