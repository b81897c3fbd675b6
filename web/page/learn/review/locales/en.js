import shared from "../../locales/en.js";

export default {
  ...shared,
  "learn.graph.score": "Lead",
  "learn.graph.proved": "Best play, proved",
  "learn.graph.estimated": "Estimated",
  "learn.review.slider": "Moves shown",
  "learn.review.progress": "Positions reviewed",
  "learn.review.stop": "Stop",
  "learn.review.key": "Turning point",
  "learn.review.playOn": "Play on from here",
  "learn.review.slips": "Proved mistakes",
  "learn.review.mark": "played next: {letter}",
  "learn.review.played": "Move {number}, {name}: {move}.",
  "learn.review.threw": "Move {number}, {name}: {move} threw the game away.",
  "learn.review.mayHaveThrown": "Move {number}, {name}: {move} probably threw the game away.",
  "learn.review.slip": "Move {number}, {name}: {move} was a mistake.",
  "learn.review.cost": {
    one: "Move {number}, {name}: {move} cost {count} point.",
    other: "Move {number}, {name}: {move} cost {count} points.",
  },
  "learn.review.better": "Better: {move}",
  "learn.review.win": "Best play from here: a win for {name}.",
  "learn.review.winBy": "Best play from here: {name} by {count}.",
  "learn.review.draw": "Best play from here: a draw.",
  "learn.review.turnedAt": "The game turned on move {number}.",
  "learn.review.mayHaveTurnedAt":
    "The game probably turned on move {number}, but that is not proved.",
  "learn.review.decidedBy":
    "No move after move {number} changed the result. Earlier positions are not proved.",
  "learn.review.flawless": "Nobody threw this game away: no move changed the result.",
  "learn.review.crowd":
    "With three or more players no move is provably best, so the graph shows only the scores.",
};
