/** Puts a scene into words, to be shown or spoken. */
import { partsOf } from "../../common/cells.js";

/** @typedef {import("../model/scene.js").Scene} Scene */
/** @typedef {import("../../engine/types.js").MoveResult} MoveResult */

/** @type {(names: string[], language: string | undefined) => string} */
function joinNames(names, language) {
  try {
    return new Intl.ListFormat(language || "en").format(names);
  } catch {
    // The page's `lang` is not a language tag.
    return names.join(", ");
  }
}

/** @type {(scene: Scene, language: string | undefined) => string} */
export function statusText({ state, players, mover, rewound, length, paused, say }, language) {
  if (rewound) return say("rewound", { number: state.moves.length, total: length });
  if (!mover) {
    const winners = players.filter((_, player) => state.winners.includes(player));
    const names = winners.map(({ name }) => name);
    if (winners.length === players.length) return say("draw");
    if (state.draw) return say("tie", { names: joinNames(names, language) });
    return say(winners[0]?.you ? "winsYou" : "wins", { name: names[0] });
  }
  const { name, kind } = mover;
  // In a game across devices, the one person at this device is spoken to even if they have a name.
  const isAlone = players.every((player) => player === mover || player.kind === "remote");
  const you = mover.you || (kind === "human" && isAlone);
  if (kind === "remote") return say("waiting", { name });
  if (state.extraTurn) return say(you ? "againYou" : "again", { name });
  if (kind === "computer" && !paused) return say("thinking", { name });
  return say(you ? "turnYou" : "turn", { name });
}

/**
 * Who resigned, or what was scored in the recent turns. A host that has reworded the status, but not this, is spared
 * a line in another language. Above a result, the last turn's points would read as the total.
 * @type {(scene: Scene) => string}
 */
export function recapText({ scorers, state, players, strings, say }) {
  const resigner = players[state.resigned ?? -1];
  if (resigner) return say(resigner.you ? "resignedYou" : "resigned", resigner);
  if (state.over || (!strings.recap && (strings.turn || strings.turnYou))) return "";
  return scorers.map((scorer) => say(scorer.you ? "recapYou" : "recap", scorer)).join(" · ");
}

/** @type {(scene: Scene) => string} */
export const turnsText = ({ state, say }) =>
  state.turns > 1 ? say("turnsInHand", { count: state.turns }) : "";

/** @type {(scene: Scene) => string} */
export function rulesText({ state: { mode, bonus, word, diagonals }, say }) {
  const general = bonus === "once" ? "rulesOnce" : "rulesPerLine";
  const rules = say(mode === "simple" ? "rulesSimple" : general, { word });
  return diagonals ? rules : say("rulesNoDiagonals", { rules });
}

/** @type {(scene: Scene) => string[]} */
export const scoreTexts = ({ state, players, say }) =>
  players.map(({ name }, player) => say("score", { name, count: state.scores[player] }));

/** @type {(scene: Scene, result: MoveResult) => string[]} */
function moveTexts({ players, say }, { move, player, lines }) {
  const moved = say("moved", { name: players[player]?.name, ...partsOf(move) });
  if (lines.length === 0) return [moved];
  const each = lines.map(({ cells: [from, through, to] }) => say("line", { from, through, to }));
  return [moved, say("scored", { count: lines.length, lines: each.join("; ") })];
}

/**
 * What a screen reader hears after new moves, or without any after a jump to another position.
 * @type {(scene: Scene, moves: MoveResult[] | undefined, status: string) => string}
 */
export function announcement(scene, moves, status) {
  const { state, rewound, length, recent, say } = scene;
  // Of many moves at once, those before the listener's own last move are old news.
  const told = recent
    .flat()
    .filter(({ number }) => number > state.moves.length - (moves?.length ?? 1));
  const scored = moves?.some(({ lines }) => lines.length > 0);
  const recaps = state.over || (moves && told.at(-1)?.lines.length === 0);
  const sentences = [
    moves || rewound ? "" : say("position", { number: state.moves.length, total: length }),
    ...told.flatMap((move) => moveTexts(scene, move)),
    ...(!moves || scored || state.over ? scoreTexts(scene) : []),
    recaps ? recapText(scene) : "",
    status,
    turnsText(scene),
    scene.shows.fill ? say("settled") : "",
  ];
  return sentences
    .filter(Boolean)
    .map((sentence) => (/[.!?\u2026]$/.test(sentence) ? sentence : `${sentence}.`))
    .join(" ");
}
