// The ways into the result card, Progress and Today. All the rest loads on demand.

import { onDemand } from "../app/on-demand.js";
import { isScreenOpen } from "../app/screen.js";
import { addMenuEntry } from "../app/shell.js";
import { duelOf } from "../game/results.js";
import { session } from "../game/session.js";
import { Slot } from "../store/web-storage.js";
import { ICONS } from "../ui/buttons.js";
import { t } from "../ui/i18n.js";
import { tellUntilRead } from "../ui/notices.js";

const loadCard = () => import("./card.js");
const withProgress = onDemand(() => import("./progress.js"));

/** @type {Slot<{ time: number }>} When the player last chose a game, which may be an old one. */
const lastChoice = new Slot("last:choice", ({ time }) => Number.isFinite(time));

/**
 * Every way of leaving a game ends here, so none has to ask first.
 * @param {import("../game/keeper.js").Keeper} left
 */
async function tellIfLost({ game, bookmark }) {
  if (game.stage !== "playing" || !duelOf(game)) return;
  // Recent games may be about to delete it.
  const dialog = document.querySelector("dialog");
  if (dialog) await new Promise((closed) => dialog.addEventListener("close", closed));
  const part = await import("./load.js").catch(() => undefined);
  if (!(await part?.isLeftAsLoss(game)) || game.origin === session.game.origin) return;
  const back = {
    label: /** @type {const} */ ("recent.resume"),
    run: () => session.reopen(bookmark),
  };
  session.signal.addEventListener("abort", tellUntilRead(t("left.warning"), back));
}

export function installProgress() {
  const run = () => withProgress((part) => part.openProgress());
  addMenuEntry("game", { label: "progress", icon: ICONS.graph, run });
  // It is fetched during the game, so that the end needs no connection. A failure is no news yet.
  addEventListener("sos-move", () => loadCard().catch(() => {}), { once: true });
  let wasOver = false;
  session.on("change", () => {
    if (wasOver || session.isOver) onDemand(loadCard)((card) => card.showResult());
    wasOver = session.isOver;
  });
  let { keeper } = session;
  session.on("open", () => {
    if (keeper) tellIfLost(keeper);
    keeper = session.keeper;
  });
}

/** Whether the game in hand is not in progress, and has been left alone since before today. */
function isStale() {
  const { game, keeper } = session;
  const isIdle = game.stage === "over" || (game.stage === "empty" && Boolean(keeper.setup));
  const midnight = new Date().setHours(0, 0, 0, 0);
  return isIdle && Math.max(game.updated, lastChoice.get()?.time ?? 0) < midnight;
}

const isBusy = () => isScreenOpen() || Boolean(document.querySelector("dialog, #panel > *"));

/**
 * Opens on Today in place of a stale game, also when a tab wakes on a later day. A puzzle or a
 * lesson that is opened from there leads back to it.
 * @param {() => Promise<unknown>} openFirstLink a game that it opens is the player's choice
 */
export async function welcome(openFirstLink) {
  const choose = () => lastChoice.set({ time: Date.now() });
  const offerToday = async () => {
    if (!isStale() || isBusy()) return;
    // Without it the game is shown, which is no failure.
    const today = await import("./today.js").catch(() => undefined);
    if (!today || !isStale() || isBusy()) return;
    // If nothing has taken its place, the player asked for the game in hand.
    const onLeaving = () => queueMicrotask(() => isScreenOpen() || choose());
    today.openToday().addEventListener("abort", onLeaving);
  };
  session.on("open", choose);
  await openFirstLink();
  await offerToday();
  let wasCovered = isScreenOpen();
  session.on("change", () => {
    if (wasCovered && !isScreenOpen()) setTimeout(offerToday);
    wasCovered = isScreenOpen();
  });
  document.addEventListener("visibilitychange", offerToday);
}
