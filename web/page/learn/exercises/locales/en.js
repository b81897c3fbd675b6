import { puzzle } from "../../../../puzzle/locales/en.js";
import shared from "../../locales/en.js";

export default {
  ...shared,
  ...puzzle,
  "learn.next": "Next",
  "learn.done": "done",
  "learn.progress": "{done} of {total} done",

  "learn.puzzle": "Puzzle",
  "learn.nextPuzzle": "Next puzzle",
  "learn.share": "Share this puzzle",
  "learn.share.link": "Link to this puzzle",
  "learn.share.link.note": "It opens at the first move.",
  "learn.sheet": "Print a sheet",
  "learn.sheet.note": "Six puzzles on one page, and their answers on a second.",
  "learn.sheet.print": "Print",
  "learn.sheet.questions": "SOS puzzles",
  "learn.sheet.questions.note": "It is your turn. Which letter do you write, and where?",
  "learn.sheet.scores": "You have {own}, and your opponent has {other}.",
  "learn.sheet.answers": "Answers",
  "learn.sheet.answers.note": "Some puzzles have a second first move that works too.",
  "learn.grade": "Grade",
  "learn.grade.easy": "Easy",
  "learn.grade.easy.note": "The answer shows within four turns.",
  "learn.grade.medium": "Medium",
  "learn.grade.medium.note": "You must look five or six turns ahead.",
  "learn.grade.hard": "Hard",
  "learn.grade.hard.note": "Even six turns ahead is not far enough. Count!",

  "error.no-puzzle": "That position is no puzzle. {message}",
  "learn.daily.solved": "Solved.",
  "learn.daily.firstTry": "Solved on the first try, {help}.",
  "learn.daily.onTry": "Solved on try {number}, {help}.",
  "learn.daily.noHints": "with no hints",
  "learn.daily.hints": { one: "with {count} hint", other: "with {count} hints" },
  "learn.daily.streak": { one: "Streak: {count} day", other: "Streak: {count} days" },
  "learn.daily.share": "Share result",
  "learn.daily.shared": "SOS puzzle of the day, {date}",
  "learn.copyByHand": "The browser would not copy it. It reads: {text}",

  "learn.lessons.note": "SOS is not luck. Six short lessons show why.",
  "learn.step": "Step {number} of {total}",
  "learn.continue": "Continue",
  "learn.nextLesson": "Next lesson",
  "learn.toPuzzles": "On to the puzzles",

  "learn.lesson.line": "Making a line",
  "learn.lesson.line.note": "Spell S-O-S, and take care.",
  "learn.lesson.line.1": "Spell S-O-S! Tap the green square to write the last S.",
  "learn.lesson.line.1.done": "S-O-S in a row is a line.",
  "learn.lesson.line.2": "This line needs an O. First press O under the board. Then tap the gap.",
  "learn.lesson.line.2.done": "You can write S or O on every turn.",
  "learn.lesson.line.3": "Lines can slant, too. Can you find one to finish?",
  "learn.lesson.line.3.done": "Lines go across, down or slanting.",
  "learn.lesson.line.4":
    "The computer plays next. Write a letter that does not help it spell S-O-S.",
  "learn.lesson.line.4.done": "A move that gives nothing away is called a quiet move.",

  "learn.lesson.chain": "Extra turns and chains",
  "learn.lesson.chain.note": "One point leads to the next.",
  "learn.lesson.chain.1": "Each line is a point, and then you play again. Make two lines!",
  "learn.lesson.chain.1.done": "Your first S began the second line.",
  "learn.lesson.chain.2": "One letter can finish two lines at once. Which letter, and where?",
  "learn.lesson.chain.2.done": "Two lines, two points.",
  "learn.lesson.chain.3": "Keep going for as long as you can. Can you make five lines?",
  "learn.lesson.chain.3.done": "That is a chain. The computer never got a turn!",

  "learn.lesson.trap": "The trap",
  "learn.lesson.trap.note": "Two gaps that nobody can touch.",
  "learn.lesson.trap.1":
    "S, gap, gap, S is a trap: any letter in it gives away a line. Play outside it, and watch.",
  "learn.lesson.trap.1.done": "Whoever writes in a trap first loses the line.",
  "learn.lesson.trap.2": "Now set a trap of your own. Then stay out of it, and win.",
  "learn.lesson.trap.2.done": "The computer had nowhere else to go.",
  "learn.lesson.trap.3": "Traps work in every direction. Set one, and win.",
  "learn.lesson.trap.3.done": "Look for an S with three empty cells in line.",

  "learn.lesson.count": "Count the quiet moves",
  "learn.lesson.count.note": "Who runs out of them first?",
  "learn.lesson.count.1":
    "Three cells are outside the trap: you, the computer, you. Play quietly, and it runs out first.",
  "learn.lesson.count.1.done": "With an odd number of safe cells, the last quiet move is yours.",
  "learn.lesson.count.2":
    "Here the count is even, so you would run out. Find a quiet move that makes one more cell unsafe.",
  "learn.lesson.count.2.done": "One safe cell fewer turned the count round.",
  "learn.lesson.count.3":
    "Seven is odd, so a trap will catch the computer. Start with an S that leaves room for one on either side.",
  "learn.lesson.count.3.done": "The computer could spoil only one side.",

  "learn.lesson.decline": "When not to take a point",
  "learn.lesson.decline.note": "An extra turn can hurt.",
  "learn.lesson.decline.1":
    "O at e1 scores, but then you must play again, in the trap. Find a way to win instead.",
  "learn.lesson.decline.1.done": "You gave up a point and kept the last quiet move.",
  "learn.lesson.decline.2":
    "Take what is free, but think before the last point. Who must open the trap? Win by 2.",
  "learn.lesson.decline.2.done": "Before you take a point, ask what you will play next.",

  "learn.lesson.mirror": "The mirror",
  "learn.lesson.mirror.note": "Copy, and never lose the simple game.",
  "learn.lesson.mirror.1":
    "Each cell has a twin, opposite it through the centre. The computer wrote S at d2. Copy it to the twin, a2.",
  "learn.lesson.mirror.1.done": "The copy of a quiet move is always quiet too.",
  "learn.lesson.mirror.2":
    "Copy every move to its twin, starting with the O at a4. But when a line is on offer, take it.",
  "learn.lesson.mirror.2.done": "Whoever copies always has a move, so the other side runs out.",
  "learn.lesson.mirror.3":
    "With an odd number of cells, the centre has no twin. Write S there, and then mirror.",
  "learn.lesson.mirror.3.done":
    "Go second on an even board, and first on an odd one. It works only in the simple game.",
};
