// The timer for moves. When it runs out, the weakest opponent writes a letter for that player, so a
// record stays a plain list of moves.

import { isScreenOpen } from "../app/screen.js";
import { askEngine } from "../game/records.js";
import { inkClass } from "../game/seats.js";
import { session } from "../game/session.js";
import { Slot } from "../store/web-storage.js";
import { h, setAttributes, setText } from "../ui/dom.js";
import { describeError, t } from "../ui/i18n.js";
import { tell, warn } from "../ui/notices.js";

const TICK_MS = 100;
const URGENT_SECONDS = 3;
const SPOKEN_SECONDS = [10, URGENT_SECONDS];

const dial = h("span", { id: "timer", role: "timer", slot: "status", hidden: true });
const speech = h("span", { class: "unseen", role: "status", slot: "status" });

/** @type {Slot<{ turn: string, msLeft: number }>} Carries the time left over a reload. */
const tab = new Slot("tab:timer", ({ msLeft }) => msLeft > 0, "sessionStorage");

/** Friends on other devices cannot see what this player is doing, so they are not kept waiting. */
function isWaiting() {
  if (session.isPaused) return true;
  if (!session.keeper.waitsForPlayer) return false;
  return (
    session.isRewound || document.hidden || isScreenOpen() || !!document.querySelector("dialog")
  );
}

/** @param {AbortSignal} signal aborts if someone moves first */
async function writeForPlayer(signal) {
  const { id, record } = session.game;
  // Two tabs on one game must write the same letter.
  const seed = [...id].reduce(
    (sum, letter) => (sum * 31 + letter.charCodeAt(0)) >>> 0,
    session.state.moves.length,
  );
  const move = await askEngine(record, (game) => game.bestMove({ strength: 1, seed }));
  if (signal.aborted) return;
  session.update({ timedOut: (session.game.timedOut ?? 0) + 1 });
  session.play(move);
  session.board.spotlight(move);
  tell(t("timer.expired", { letter: move.charAt(0), cell: move.slice(1) }));
}

/**
 * Times one move.
 * @param {import("../game/seats.js").Seat} mover
 * @param {number} seconds
 * @param {string} turn tells this move from any other
 * @param {AbortSignal} signal
 */
function countDown(mover, seconds, turn, signal) {
  const isHere = mover.kind === "human";
  const before = tab.get();
  let msLeft = before?.turn === turn ? before.msLeft : seconds * 1000;
  /** @type {number | undefined} The time of the last tick, unless the timer was waiting then. */
  let since;
  let lastCount = seconds + 1;
  const tick = () => {
    if (msLeft === 0) return;
    const now = performance.now();
    msLeft = Math.max(0, msLeft - (now - (since ?? now)));
    since = isWaiting() ? undefined : now;

    const count = Math.ceil(msLeft / 1000);
    const words = t("timer.left", { count });
    const look = [inkClass(mover), count <= URGENT_SECONDS && "urgent", isWaiting() && "waiting"];
    setAttributes(dial, { class: look.filter(Boolean).join(" "), "aria-label": words });
    setText(dial, String(count));
    dial.style.setProperty("--left", String(msLeft / 1000 / seconds));
    // A busy page may skip the very second.
    if (isHere && SPOKEN_SECONDS.some((due) => count <= due && due < lastCount))
      setText(speech, words);
    lastCount = count;
    if (msLeft === 0 && isHere) writeForPlayer(signal).catch((error) => warn(describeError(error)));
  };
  const ticker = setInterval(tick, TICK_MS);
  signal.addEventListener("abort", () => clearInterval(ticker));
  // A hidden tab may get no ticks at all.
  document.addEventListener("visibilitychange", tick, { signal });
  addEventListener("pagehide", () => tab.set({ turn, msLeft: msLeft || 1 }), { signal });
  tick();
}

export function installTimer() {
  session.board.append(dial, speech);
  let turn = new AbortController();
  let timed = "";
  session.on("change", () => {
    const { id, record, seats, timer } = session.game;
    const mover = seats[session.state.mover ?? -1];
    const move = [id, record, mover?.kind, timer].join();
    if (move === timed) return;
    if (timed) tab.delete();
    timed = move;
    turn.abort();
    turn = new AbortController();
    // In a computer's turn the dial is idle, and keeps its room.
    setAttributes(dial, { hidden: !timer || !mover, class: "idle" });
    setText(speech, "");
    if (timer && mover && mover.kind !== "computer") countDown(mover, timer, move, turn.signal);
  });
}
