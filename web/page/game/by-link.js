// Play by link. A link holds only moves, so it is matched with the saved game that it continues.

import { closeDialog } from "../ui/dialog.js";
import { setText } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { tell } from "../ui/notices.js";
import { continues, readRecord } from "./records.js";
import { awaitsStart, blankGame, listGames } from "./saved.js";
import { namesOf } from "./seats.js";
import { session } from "./session.js";

/** @param {import("./seats.js").Seat[]} seats */
export const allPeople = (seats) => seats.every(({ kind }) => kind === "human");

/**
 * Opens a game from outside, for people to play. If it continues a saved game, it updates that.
 * @param {string | Uint8Array} source
 * @param {boolean} isLink whether a friend waits for a link in return
 */
export async function receiveGame(source, isLink) {
  const { record, moves } = await readRecord(source);
  /** @type {import("./saved.js").SavedGame} */
  let game = { ...blankGame(), record: "", seats: [] };
  for (const saved of listGames().games) {
    // Every game continues an empty board, so one of those counts only if it awaits a link.
    const counts = allPeople(saved.seats) && (saved.stage !== "empty" || saved.linkAt !== null);
    const isLonger = saved.record.length > game.record.length;
    if (counts && isLonger && (await continues(record, saved.record))) game = saved;
  }
  await session.open(game, {
    record,
    linkAt: isLink || game.linkAt !== null ? moves.length : null,
  });
}

/**
 * A link that has been answered already leads back to the game with the answer in it.
 * @param {string} link
 */
export async function receiveLink(link) {
  const { record, moves } = await readRecord(link);
  const receive = () => receiveGame(link, true);
  for (const saved of listGames().games.filter(({ linkAt }) => linkAt === moves.length)) {
    if (saved.record === record || !(await continues(saved.record, record))) continue;
    await session.open(saved, {});
    closeDialog(); // or the notice would go with it
    // Another friend may have opened with the same moves.
    const dismiss = tell(t("link.answered"), { label: "link.asNew", run: receive });
    return session.signal.addEventListener("abort", dismiss);
  }
  return receive();
}

/** Whether a whole turn has been played since the last link arrived. */
function isReplyDue() {
  const { game, state, isRewound } = session;
  return game.linkAt !== null && state.moves.length > game.linkAt && !isRewound && !state.extraTurn;
}

/** The page does not know which seat is its own, so it lets either friend start. */
export const hasLinkToSend = () => isReplyDue() || awaitsStart(session.game);

function nextStep() {
  const { game } = session;
  if (game.linkAt === null) return "";
  if (awaitsStart(game)) return t("link.start", { name: namesOf(game.seats)[0] });
  if (session.isOver) return t(isReplyDue() ? "link.final" : "link.over");
  return t(isReplyDue() ? "link.due" : "link.play");
}

/** @param {Element} note where to say what the game waits for */
export function installByLink(note) {
  note.id = "link-step";
  session.on("change", () => {
    const { linkAt, seats } = session.game;
    const isByLink = linkAt !== null && allPeople(seats);
    const kept = isByLink ? Math.min(linkAt, session.state.moves.length) : null;
    if (kept !== linkAt) session.update({ linkAt: kept });
    setText(note, nextStep());
  });
}
