// The dialogs that hand out links: invitations, a turn, and a seat for another device.

import { encode } from "uqr";
import { addressOf, isLocal } from "../../app/links.js";
import { copyButton, hasShareSheet, shareLink } from "../../dialogs/share.js";
import { session } from "../../game/session.js";
import { button, ICONS } from "../../ui/buttons.js";
import { closeDialog, openDialog } from "../../ui/dialog.js";
import { h, named, setText, svg, text } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { addressee, invitation, seatLink, turnLink } from "../carriers/link.js";
import { nameOf } from "./news.js";

/** @import { RoomSession } from "../room-session.js" */

/** A longer link makes a code too fine for a phone to read off a screen. */
const LONGEST_IN_CODE = 1000;
const PIXELS_A_SQUARE = 4;

/** @param {string} url */
function qrCode(url) {
  const { data, size } = encode(url, { border: 4 });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  const attributes = {
    class: "qr",
    width: size * PIXELS_A_SQUARE,
    viewBox: `0 0 ${size} ${size}`,
    role: "img",
  };
  return svg(
    "svg",
    { ...attributes, ...named("apart.code") },
    svg("path", { d: squares.join("") }),
  );
}

/**
 * @param {string} url
 * @param {{ label?: string, withCode?: boolean }} [options]
 */
function linkBox(url, { label = "apart.link", withCode = false } = {}) {
  const field = h("input", { type: "text", readonly: true, value: url, ...named(label) });
  field.addEventListener("focus", () => field.select());
  const sheet =
    hasShareSheet() &&
    button({ label: "share", icon: ICONS.share, run: () => shareLink(url) }, "primary");
  return h(
    "div",
    { class: "share link-box" },
    withCode && url.length <= LONGEST_IN_CODE && qrCode(url),
    field,
    h(
      "div",
      { class: "row" },
      sheet,
      copyButton("share.copyLink", field, "share.linkCopied", sheet ? "" : "primary"),
    ),
  );
}

const localCaution = () =>
  isLocal(location.href) && h("p", { class: "note caution" }, text("apart.local"));

/**
 * Shows a link, and shares or copies it at once where the browser will.
 * @param {string} url
 * @param {string} words
 */
async function send(url, words) {
  openDialog("link.send", [h("p", {}, words), linkBox(url), localCaution()]);
  await shareLink(url);
}

/** @param {RoomSession} inHand */
export async function sendLink({ room }) {
  const words = t("apart.send.note", { name: nameOf(room, addressee(room)) });
  await send(addressOf(await turnLink(room)), words);
}

/** @param {RoomSession} inHand */
export async function openSeatLink({ room }) {
  const box = linkBox(addressOf(await seatLink(room)), { withCode: true });
  openDialog("apart.move", [h("p", {}, text("apart.move.note")), box, localCaution()]);
}

/**
 * @param {RoomSession} inHand
 * @param {number} seat
 */
async function invitationOf({ room }, seat) {
  const title = h("h3", {}, t("apart.invite.for", { name: nameOf(room, seat) }));
  const box = linkBox(addressOf(await invitation(room, seat)), { withCode: true });
  return h("section", { class: `invitation ink-${seat + 1}` }, title, box);
}

/**
 * An invitation goes when its friend arrives, and the dialog goes with the last of them.
 * @param {RoomSession} inHand
 */
export async function openInvitations(inHand) {
  const { room } = inHand;
  const seats = [...room.names.keys()].filter((seat) => seat !== room.seat && !inHand.here[seat]);
  const invited = room.seat === null ? [] : seats;
  const sections = await Promise.all(invited.map((seat) => invitationOf(inHand, seat)));
  const watchers = h(
    "details",
    { open: invited.length === 0 },
    h("summary", {}, text("apart.watchers")),
    h("p", { class: "note" }, text("apart.watchers.note")),
    linkBox(addressOf(await invitation(room, null)), { label: "apart.watchers", withCode: true }),
  );
  const lead = h("p", { role: "status", hidden: invited.length === 0 });
  const dialog = openDialog("apart.invite", [lead, ...sections, watchers, localCaution()]);

  const shown = new AbortController();
  const update = () => {
    if (!dialog.isConnected) return shown.abort();
    const isCutOff = inHand.status === "unreachable";
    setText(lead, t(isCutOff ? "apart.invite.unreachable" : "apart.invite.note"));
    lead.className = isCutOff ? "caution" : "";
    for (const [at, seat] of invited.entries()) sections[at].hidden = inHand.here[seat] === true;
    if (invited.length === 0 || sections.some(({ hidden }) => !hidden) || watchers.open) return;
    closeDialog();
    session.board.focus();
  };
  session.on("change", update, shown.signal);
  update();
}
