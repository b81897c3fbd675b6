// The Play a friend dialog.

import { loadEngine } from "../../../engine/engine.js";
import { recordOf } from "../../../engine/index.js";
import { setupForm } from "../../dialogs/setup.js";
import { namesOf } from "../../game/seats.js";
import { session } from "../../game/session.js";
import { button } from "../../ui/buttons.js";
import { closeDialog, openForm } from "../../ui/dialog.js";
import { h, setChildren } from "../../ui/dom.js";
import { choice, fold, toggle } from "../../ui/fields.js";
import { describeError, t } from "../../ui/i18n.js";
import { warn } from "../../ui/notices.js";
import { brokerUrl } from "../connection.js";
import { Room } from "../model/room.js";
import { openRoom, roomInHand, showRoom } from "../rooms.js";
import { openCode } from "./code.js";
import { openInvitation } from "./links.js";
import { nameField } from "./parts.js";

/** @typedef {{ content: Node[], start: () => Promise<unknown> }} Form What another way to play asks for. */

const PLAYERS = [2, 3, 4, 5, 6];

/** The position on the board as a start, unless it is empty, finished or part of a distant game. */
async function positionShown() {
  const { state } = session.board;
  if (!state || state.over || roomInHand()) return undefined;
  const [record, empty] = await Promise.all([recordOf(state, state), recordOf(state)]);
  return record === empty ? undefined : { record, isSetUp: state.moves.length === 0 };
}

/**
 * @param {import("../../ui/i18n.js").Key} label
 * @param {string[]} names
 * @param {number} chosen the index of the first choice
 */
function pick(label, names, chosen = 0) {
  const options = names.map((name, at) => ({ value: String(at), label: name }));
  const onChange = (/** @type {string} */ value) => {
    chosen = Number(value);
  };
  return { field: choice({ label, options, value: String(chosen), onChange }), read: () => chosen };
}

/** @param {() => Promise<Form>} tournamentForm */
export async function openStart(tournamentForm) {
  const position = await positionShown();
  const ways = brokerUrl() ? ["live", "byLink", "tournament"] : ["byLink"];
  let live = ways[0] === "live";
  /** @type {Promise<Form> | undefined} */
  let other;
  let fromHere = position?.isSetUp ?? false;

  const way = choice({
    label: "apart.way",
    options: ways.map((value) => ({
      value,
      label: t(`apart.${value}`),
      note: () => t(`apart.${value}.note`),
    })),
    value: ways[0],
    onChange(value) {
      live = value === "live";
      showFields();
      other = value === "tournament" ? tournamentForm() : undefined;
      showForm(other).catch(() => warn(t("learn.failed")));
    },
  });
  const start = toggle("apart.fromHere", fromHere, (on) => {
    fromHere = on;
    showFields();
  });
  const name = nameField();
  // Careful play on an empty board often has no point until the last few moves.
  let isDealt = true;
  const opening = choice({
    label: "apart.opening",
    options: [
      { value: "quick", label: t("setup.quick"), note: () => t("setup.quick.note") },
      {
        value: "empty",
        label: t("apart.opening.empty"),
        note: () => t("apart.opening.empty.note"),
      },
    ],
    value: "quick",
    onChange(value) {
      isDealt = value === "quick";
    },
  });
  const seat = pick("apart.seat", namesOf(session.game.seats));
  const players = pick("players", PLAYERS.map(String), PLAYERS.indexOf(session.state.players));
  const { fields, lineRules, read } = setupForm();
  const rules = h("div", {}, players.field, fields.mode, fields.bonus, ...lineRules);
  const more = fold("apart.more", rules, fields.timer);

  function showFields() {
    opening.hidden = fields.size.hidden = rules.hidden = fromHere;
    seat.field.hidden = !fromHere;
    fields.timer.hidden = !live;
    more.hidden = fromHere && !live;
  }

  async function host() {
    const { record, timer = 0 } = await read(PLAYERS[players.read()], isDealt && !fromHere);
    if (!fields.size.isConnected) return; // the dialog was closed during a deal
    const terms = {
      start: (fromHere && position?.record) || record,
      live,
      timer: live ? timer : 0,
    };
    const room = Room.host(await loadEngine(), terms, fromHere ? seat.read() : 0, name.take());
    const open = openRoom(room);
    await showRoom(open);
    open.channel?.send();
    closeDialog();
    session.board.focus();
    if (live) await openInvitation(open);
  }

  /** @param {Promise<Form> | undefined} form */
  async function showForm(form) {
    const content = (await form)?.content ?? ownContent;
    if (form === other) setChildren(settings, ...content);
  }

  showFields();
  const byCode = live && button({ label: "apart.code.join", run: openCode });
  const ownContent = [name.field, position && start, seat.field, opening, fields.size, more];
  const settings = h("div", { class: "way" }, ...ownContent);
  const submit = async () => (other ? (await other).start() : host());
  openForm("apart", [byCode, way, settings], "setup.start", () =>
    submit().catch((error) => warn(describeError(error))),
  );
}
