// What stands by the board in a room: its status, any question, and the buttons for what to do next.

import { isScreenOpen } from "../../app/screen.js";
import { addMenuEntry, addNote, addOffer } from "../../app/shell.js";
import { session } from "../../game/session.js";
import { button, ICONS } from "../../ui/buttons.js";
import { h, setText } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { tell } from "../../ui/notices.js";
import { roomInHand } from "../rooms.js";
import { canJoin, isJoinOpen, openJoin } from "./join.js";
import { openInvitation, sendLink } from "./links.js";
import { nameOf } from "./news.js";
import { redraw } from "./parts.js";
import { openPlayers, openReactions } from "./players.js";
import { hasNews, isLinkSent, statusOf } from "./status.js";

/** @import { Key } from "../../ui/i18n.js" */
/** @import { RoomKeeper } from "../keeper.js" */

const PUT_AWAY = "M3 5h18v4H3zM5 9v10h14V9M10 13h4";

/**
 * An entry that acts on the room in hand, and shows only while there is one.
 * @param {Key} label
 * @param {string} icon
 * @param {(keeper: RoomKeeper) => unknown} run
 * @param {(keeper: RoomKeeper) => unknown} when
 * @returns {Required<import("../../app/shell.js").Entry>}
 */
function entry(label, icon, run, when) {
  /** @param {(keeper: RoomKeeper) => unknown} use */
  const withRoom = (use) => {
    const keeper = roomInHand();
    return keeper && use(keeper);
  };
  return { label, icon, run: () => withRoom(run), when: () => Boolean(withRoom(when)) };
}

/** @param {RoomKeeper} keeper */
const isConnected = ({ open }) => open.broker?.status === "connected";

/**
 * In a live game a link still reaches a friend who is away, or whom the broker cannot reach.
 * @param {RoomKeeper} keeper
 */
function hasLinkToSend(keeper) {
  const { room, open, presence, isOnPresentGame } = keeper;
  if (!isOnPresentGame || !hasNews(room) || open.broker?.status === "connecting") return false;
  if (!isConnected(keeper)) return true;
  const { mover, players, seat } = room;
  return seat !== null && mover !== null && !players.includes(null) && presence?.isAway(mover);
}

/** @param {RoomKeeper} keeper */
const isLinkDue = (keeper) => hasLinkToSend(keeper) && !isLinkSent(keeper);

/** @param {RoomKeeper} keeper */
const canReact = ({ room, presence }) =>
  room.seat !== null &&
  room.players.some((_, seat) => seat !== room.seat && presence?.isHere(seat));

/** @param {RoomKeeper} keeper */
async function putAway({ open }) {
  await session.startAfresh();
  open.change(() => {}, { isPutAway: true });
  tell(t("apart.putAway.done"));
}

function addEntries() {
  /** @type {(keeper: RoomKeeper) => unknown} */
  const send = ({ open }) => sendLink(open);
  /** @type {(keeper: RoomKeeper) => unknown} */
  const join = ({ open }) => openJoin(open);
  const toPresentGame = () => session.rematch().then(() => session.board.focus());
  const offers = {
    primary: [
      entry("link.send", ICONS.send, send, (it) => isLinkDue(it) && !isConnected(it)),
      entry("apart.join", ICONS.people, join, ({ room }) => canJoin(room) && !isJoinOpen()),
      entry("apart.present", ICONS.forward, toPresentGame, (it) => !it.isOnPresentGame),
    ],
    "": [
      entry("link.send", ICONS.send, send, (it) => isLinkDue(it) && isConnected(it)),
      entry("apart.send.again", ICONS.send, send, (it) => hasLinkToSend(it) && isLinkSent(it)),
      entry(
        "apart.invite",
        ICONS.people,
        ({ open }) => openInvitation(open),
        (it) => isConnected(it) && it.room.seat !== null && it.room.players.includes(null),
      ),
    ],
  };
  for (const [style, entries] of Object.entries(offers))
    for (const it of entries) addOffer(it, style);

  const players = entry(
    "players",
    ICONS.people,
    ({ open }) => openPlayers(open),
    () => !isScreenOpen(),
  );
  /** @param {RoomKeeper} keeper */
  const isGoingOn = ({ open, game }) =>
    game.stage !== "over" && !open.marks.isPutAway && !isScreenOpen();
  addMenuEntry("game", players);
  addMenuEntry("game", entry("apart.putAway", PUT_AWAY, putAway, isGoingOn));
}

/**
 * @param {RoomKeeper} keeper
 * @param {RoomKeeper["room"]["questions"][number]} question
 */
function drawQuestion(keeper, { claim, seat, isLetIn }) {
  const { room, open } = keeper;
  /** @param {boolean} isYes */
  const answer = (isYes) => () => {
    open.change(() => room.answer(claim, isYes));
    // By link, the other device has yet to hear that it is in.
    if (isYes && !isLetIn && !isConnected(keeper)) sendLink(open);
  };
  const yes = button({ label: "apart.question.yes", run: answer(true) }, "primary");
  const no = button({ label: "apart.question.no", run: answer(false) });
  const own = isLetIn ? "apart.question.letIn" : "apart.question.own";
  const words = seat === room.seat ? own : "apart.question";
  return [t(words, { name: nameOf(room, seat) }), h("span", { class: "row answers" }, yes, no)];
}

/** The first question that waits for an answer stays by the board, since it is part of the room. */
function addQuestion() {
  const note = addNote();
  session.on("change", () => {
    const keeper = roomInHand();
    const question = keeper?.room.questions[0];
    const draw = () => (keeper && question ? drawQuestion(keeper, question) : []);
    redraw(note, [question, keeper?.room.names], draw);
  });
}

function addStatus() {
  const links = [
    entry(
      "apart.name.add",
      "",
      ({ open }) => openPlayers(open),
      ({ room: { seat, names, game } }) => seat !== null && !names[seat] && !game.steps.length,
    ),
    entry("apart.react", "", openReactions, canReact),
    entry(
      "apart.seat.mine",
      "",
      ({ open }) => openJoin(open),
      ({ room }) => room.seat === null && !room.isAsking && !room.players.includes(null),
    ),
  ].map((it) => ({ when: it.when, control: button(it, "inline") }));
  const [note, words] = [addNote(), h("span")];
  session.on("change", () => {
    const keeper = roomInHand();
    // The tray of a phone has room for a question or the status.
    if (!keeper || keeper.room.questions.length > 0) return note.replaceChildren();
    setText(words, statusOf(keeper));
    for (const { when, control } of links) control.hidden = !when();
    if (!words.isConnected) note.append(words, ...links.flatMap(({ control }) => [" ", control]));
  });
}

export function installStanding() {
  addEntries();
  addQuestion();
  addStatus();
}
