// The opponents' part in the first screen: their colours, faces and greetings.

import { onDemand } from "../app/on-demand.js";
import { addMenuEntry, addNote } from "../app/shell.js";
import { duelOf } from "../game/results.js";
import { inkClass, namesOf } from "../game/seats.js";
import { session } from "../game/session.js";
import { byId, h, named, setText } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { portrait } from "./cast.js";
import { wearColours } from "./colours.js";
import { moodOf } from "./mood.js";
import { checkForResults, isFirstGame } from "./results.js";

const LADDER_ICON = "M7 3v18M17 3v18M7 7h10M7 12h10M7 17h10";

const openGallery = () => onDemand(() => import("./gallery.js"))((part) => part.openGallery());

/** @type {(HTMLElement | undefined)[]} By seat. */
let frames = [];
let seated = "";

/** Against a lone opponent, its portrait on the score card is the way to the others. */
function seatOpponents() {
  const { game, board } = session;
  const seating = game.seats.map(({ strength, ink, kind }) => [strength, ink, kind]).join();
  if (seated === seating) return;
  seated = seating;
  for (const part of [board, ...["notes", "result", "moves"].map(byId)])
    wearColours(part, game.seats);
  for (const old of frames) old?.remove();
  frames = game.seats.map(({ strength }, at) => {
    if (!strength) return undefined;
    const slot = `portrait-${at + 1}`;
    const link = { slot, type: "button", onclick: openGallery, ...named("opponents") };
    return board.appendChild(duelOf(game) ? h("button", link) : h("span", { slot }));
  });
}

function showFaces() {
  const { game, board } = session;
  for (const [player, frame] of frames.entries()) {
    const mood = frame && moodOf(board.state ?? session.state, player);
    if (!mood || frame.dataset.mood === mood) continue;
    frame.dataset.mood = mood;
    frame.replaceChildren(portrait(game.seats[player].strength ?? 1, mood));
  }
}

/** What a lone opponent says until the person has answered with a move. */
function greeting() {
  const { game, board } = session;
  const duel = duelOf(game);
  if (!duel || session.isOver || session.isRewound) return "";
  if (board.history.some(({ player }) => player === duel.player)) return "";
  const name = namesOf(game.seats)[1 - duel.player];
  return t("opponents.greets", { name, words: t(`opponent.${duel.strength}.hello`) });
}

/** @param {HTMLElement} note */
async function guide(note) {
  const { game, state } = session;
  if (state.over || !isFirstGame(game, state)) return setText(note, "");
  if (state.moves.length === 0) return setText(note, t("guide.start", { word: state.word }));
  // Nobody asked for it, so a failure to fetch it is no news.
  const advice = await import("./advice.js").catch(() => undefined);
  if (session.state === state) await advice?.showAdvice(note);
}

export function installOpponents() {
  const words = addNote();
  const advice = addNote();
  words.id = "greeting";
  advice.id = "guide";

  addMenuEntry("game", { label: "opponents", icon: LADDER_ICON, run: openGallery });
  session.on("open", () => checkForResults().then(() => session.refresh()));
  session.on("change", () => {
    seatOpponents();
    showFaces();
    const speaker = session.game.seats.find((seat) => seat.strength);
    words.className = speaker ? inkClass(speaker) : "";
    setText(words, greeting());
    guide(advice);
  });
}
