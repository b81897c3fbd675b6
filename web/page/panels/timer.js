// The timer for moves. When it runs out, the weakest opponent writes a letter for that player, so a
// record stays a plain list of moves.

import { partsOf } from "../../common/cells.js";
import { isScreenOpen } from "../app/screen.js";
import { askEngine } from "../game/records.js";
import { inkClass } from "../game/seats.js";
import { session } from "../game/session.js";
import { fingerprint } from "../store/ids.js";
import { Slot } from "../store/web-storage.js";
import { h, setAttributes, setText } from "../ui/dom.js";
import { describeError, t } from "../ui/i18n.js";
import { tell, warn } from "../ui/notices.js";

/** @import { Keeper } from "../game/keeper.js" */

/** @typedef {NonNullable<Keeper["passTime"]>} Clock */

const TICK_MS = 100;
/** After a longer gap between ticks the page was asleep, and that time does not count. */
const ASLEEP_MS = 1000;
/** A tap this soon after the timer's letter was meant for the move that has gone. */
const LATE_TAP_MS = 600;
const URGENT_SECONDS = 3;
const SPOKEN_SECONDS = [10, URGENT_SECONDS];

const dial = h("span", { id: "timer", role: "timer", slot: "status", hidden: true });
const speech = h("span", { class: "unseen", role: "status", slot: "status" });

/** @type {Slot<{ turn: string, msLeft: number }>} Carries the time left over a reload. */
const tab = new Slot("tab:timer", ({ msLeft }) => msLeft > 0, "sessionStorage");

/** A game that has been opened again waits until the player touches the board. */
let isPlayerAwaited = true;
let ranOutAt = -Infinity;

const isLookingAway = () =>
  isPlayerAwaited || session.isRewound || isScreenOpen() || document.querySelector("dialog");

/**
 * The clock of one move on this device, which stops while the player looks elsewhere.
 * @param {string} turn tells this move from any other
 * @param {AbortSignal} signal
 * @returns {Clock}
 */
function ownClock(turn, signal) {
  const before = tab.get();
  let msLeft = before?.turn === turn ? before.msLeft : session.game.timer * 1000;
  addEventListener("pagehide", () => tab.set({ turn, msLeft: msLeft || 1 }), { signal });
  return (ms, isAwake) => {
    const isRunning = isAwake && !isLookingAway();
    if (isRunning) msLeft = Math.max(0, msLeft - ms);
    return { msLeft, isRunning, isOut: msLeft === 0 };
  };
}

/** @param {AbortSignal} signal aborts if someone moves first */
async function writeForPlayer(signal) {
  const { id, record } = session.game;
  // Two tabs on one game must write the same letter.
  const seed = fingerprint(id + record);
  const move = await askEngine(record, (game) => game.bestMove({ strength: 1, seed }));
  if (signal.aborted) return;
  ranOutAt = performance.now();
  session.update({ timedOut: (session.game.timedOut ?? 0) + 1 });
  session.play(move);
  session.board.spotlight(move);
  tell(t("timer.expired", partsOf(move)));
}

/**
 * Times one move.
 * @param {import("../game/seats.js").Seat} mover
 * @param {Clock} clock
 * @param {AbortSignal} signal
 */
function countDown(mover, clock, signal) {
  const seconds = session.game.timer;
  const isHere = mover.kind === "human";
  let since = performance.now();
  let lastCount = seconds + 1;
  const tick = () => {
    const ms = performance.now() - since;
    since += ms;
    const { msLeft, isRunning, isOut } = clock(ms < ASLEEP_MS ? ms : 0, !document.hidden);

    const count = Math.ceil(msLeft / 1000);
    const words = t("timer.left", { count });
    const look = [inkClass(mover), count <= URGENT_SECONDS && "urgent", !isRunning && "waiting"];
    setAttributes(dial, { class: look.filter(Boolean).join(" "), "aria-label": words });
    setText(dial, String(count));
    dial.style.setProperty("--left", String(msLeft / 1000 / seconds));
    // A busy page may skip the very second.
    if (isHere && SPOKEN_SECONDS.some((due) => count <= due && due < lastCount))
      setText(speech, words);
    lastCount = count;
    if (!isOut || !isHere) return;
    clearInterval(ticker);
    writeForPlayer(signal).catch((error) => warn(describeError(error)));
  };
  const ticker = setInterval(tick, TICK_MS);
  signal.addEventListener("abort", () => clearInterval(ticker));
  tick();
}

function watchPlayer() {
  const { board } = session;
  session.on("open", () => {
    isPlayerAwaited = session.state.moves.length > 0 || document.body.dataset.state !== "ready";
  });
  for (const type of ["pointerdown", "keydown", "sos-before-move"]) {
    board.addEventListener(type, () => {
      isPlayerAwaited = false;
    });
  }
  board.addEventListener("sos-before-move", (event) => {
    if (performance.now() - ranOutAt < LATE_TAP_MS) event.preventDefault();
  });
}

export function installTimer() {
  session.board.append(dial, speech);
  watchPlayer();
  let turn = new AbortController();
  let timed = { keeper: /** @type {Keeper | undefined} */ (undefined), move: "" };
  session.on("change", () => {
    const { keeper } = session;
    const { id, record, seats, timer } = keeper.game;
    const mover = seats[session.state.mover ?? -1];
    const move = [id, record, mover?.kind, timer].join();
    if (move === timed.move && keeper === timed.keeper) return;
    if (timed.move) tab.delete();
    timed = { keeper, move };
    turn.abort();
    turn = new AbortController();
    // In a computer's turn the dial is idle, and keeps its room.
    setAttributes(dial, { hidden: !timer || !mover, class: "idle" });
    setText(speech, "");
    if (!timer || !mover || mover.kind === "computer") return;
    countDown(mover, keeper.passTime?.bind(keeper) ?? ownClock(move, turn.signal), turn.signal);
  });
}
