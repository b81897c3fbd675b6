/** Every piece of text that the puzzle adds to the board's. docs/web-developers/puzzle.md lists their values. */

/** @import { Strings, Wording } from "../../board/locales/en.js" */
/** @typedef {Strings & { readonly [Key in keyof typeof puzzle]?: Wording }} PuzzleStrings */

export const puzzle = {
  "puzzle.move": "{letter} at {cell}",
  "puzzle.computer": "Computer",
  "puzzle.thinking": "Thinking…",

  "puzzle.goal.win": "Play and win.",
  "puzzle.goal.winBy": "Play and win by {count}.",
  "puzzle.goal.draw": "Play and save the draw.",
  "puzzle.rules.simple": "The first line wins.",
  "puzzle.rules.once": "Most lines wins. Score and go again.",
  "puzzle.rules.per-line": "Most lines wins. Each line earns an extra turn.",
  "puzzle.rules.OSO": "Here O-S-O scores.",
  "puzzle.rules.noDiagonals": "Lines go only across and down.",
  "puzzle.turns": "You have {count} turns in hand.",

  "puzzle.right": "Good move!",
  "puzzle.again": "You play again.",
  "puzzle.goOn": "Your turn. Keep going.",
  "puzzle.answering": "The computer answers…",
  "puzzle.solved": "Well done!",
  "puzzle.solved.win": "You won against the best defence.",
  "puzzle.solved.draw": "You held the draw against best play.",
  "puzzle.solved.move": "That is the right move.",

  "puzzle.wrong": "{move} does not work.",
  "puzzle.short": "It wins by {count} at best, and {count} is short of {goal}.",
  "puzzle.draws": "It only draws against best play.",
  "puzzle.loses": "It loses against best play.",
  "puzzle.losesBy": "It loses by {count} against best play.",
  "puzzle.extra": "You must go on, and at best your turn ends with {move}.",
  "puzzle.answers": "The computer answers {move}.",
  "puzzle.beaten": "The computer answers {move}, spells {word} and wins.",
  "puzzle.miss.letter": "Right square, wrong letter!",
  "puzzle.miss.letter.how": "Press {letter} under the board, and tap the square again.",
  "puzzle.miss.cell": "That does not spell {word}.",
  "puzzle.miss.cell.how": "Look for {word} with one letter missing. Hint can show you.",
  "puzzle.mistake": "the mistake",
  "puzzle.reply": "the answer",

  "puzzle.clue.scores": "Take a point, but mind which one.",
  "puzzle.clue.gives-up": "A point is on offer. What must you play after it?",
  "puzzle.clue.declines": "A point is on offer, but you need not take it.",
  "puzzle.clue.sets-up": "You have a spare turn. Set up your own point.",
  "puzzle.clue.sacrifices": "Offer a point now, before you have to.",
  "puzzle.clue.forced": "Every move offers a point. Which costs least?",
  "puzzle.clue.sets-trap": "Set a trap.",
  "puzzle.clue.last-quiet": "Count the quiet moves, and keep the last one.",
  "puzzle.clue.mirrors": "Use the mirror: keep both halves of the board alike.",
  "puzzle.clue.quiet": "Look for a quiet move: one that offers nothing.",
  "puzzle.try": "Try {move}.",
  "puzzle.try.how": "Tap the green square.",
  "puzzle.suggested": "suggested: {letter}",

  "puzzle.hint": "Hint",
  "puzzle.rest": "Show the rest",
  "puzzle.retry": "Try again",
  "puzzle.restart": "Play again",

  "puzzle.none": "This is no puzzle.",
  "puzzle.none.over": "The game is over, or no line can be made any more.",
  "puzzle.none.players": "Best play can be proved only for two players.",
  "puzzle.none.unproved": "The position is too large to solve. Leave fewer cells empty.",
  "puzzle.none.lost": "The player to move loses, whatever they do.",
  "puzzle.none.goal":
    "The goal must be a whole number from 0 to the best margin that can be forced.",
};

export default { ...puzzle, error: "{message}" };
