// What the screens of rooms and of tournaments are both made of.

import { encode } from "uqr";
import { isLocal } from "../../app/links.js";
import { copyButton, shareLink } from "../../dialogs/share.js";
import { session } from "../../game/session.js";
import { store } from "../../store/index.js";
import { PROFILE } from "../../store/kinds/room.js";
import { button, ICONS } from "../../ui/buttons.js";
import { adoptStyles, h, named, setChildren, svg, text } from "../../ui/dom.js";
import { language, t } from "../../ui/i18n.js";
import { warn } from "../../ui/notices.js";
import { LONGEST_NAME } from "../model/lobby.js";
import styles from "./apart.css";

/** @import { Child } from "../../ui/dom.js" */
/** @import { Key } from "../../ui/i18n.js" */
/** @import { Terms } from "../model/ticket.js" */

/** A longer link makes a code too fine for a phone to read off a screen. */
const LONGEST_IN_QR = 1000;
const PIXELS_A_SQUARE = 4;

adoptStyles(styles);

/** @type {(state: import("../../../engine/index.js").State, terms: Terms) => string} */
export function describeTerms({ columns, rows, mode, players, word, diagonals }, { live, timer }) {
  const facts = [
    `${columns}×${rows}`,
    t(`setup.${mode}`),
    word === "OSO" && t("setup.oso"),
    !diagonals && t("setup.noDiagonals"),
    players > 2 && t("apart.join.players", { count: players }),
    t(live ? "apart.live" : "apart.byLink"),
    timer > 0 && t("apart.join.timer", { count: timer }),
  ];
  return facts.filter(Boolean).join(" · ");
}

/**
 * Throws, in the user's words, what went wrong in reading a link.
 * @param {unknown} error
 * @returns {never}
 */
export function refuseLink(error) {
  throw Object(error).code === "bad-link" ? error : new Error(t("apart.link.unsound"));
}

/** @param {string} url */
export function qrCode(url) {
  if (url.length > LONGEST_IN_QR) return undefined;
  const { data, size } = encode(url, { border: 4 });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  const frame = { width: size * PIXELS_A_SQUARE, viewBox: `0 0 ${size} ${size}` };
  const attributes = { class: "qr", role: "img", ...frame, ...named("apart.qr") };
  return h("div", {}, svg("svg", attributes, svg("path", { d: squares.join("") })));
}

/** @type {(label: Key, value: string) => HTMLInputElement} */
function readOnly(label, value) {
  const field = h("input", { type: "text", readonly: true, value, ...named(label) });
  field.addEventListener("focus", () => field.select());
  return field;
}

/** @param {string} code */
export function codeBox(code) {
  const field = readOnly("apart.code", code);
  field.className = "code";
  return h("div", { class: "share" }, h("p", { class: "note" }, text("apart.code.note")), field);
}

/**
 * @param {string} url
 * @param {object} [sending] without it the link is for this user alone, and is only copied
 * @param {Key} sending.label
 * @param {string} sending.sentence goes before the link
 * @param {() => void} [sending.onSent] called once it has been shared or copied
 */
export function linkBox(url, sending) {
  const field = readOnly("apart.link", url);
  const onSent = () => sending?.onSent?.();
  field.addEventListener("copy", onSent);
  const send = async () => {
    const outcome = await shareLink(url, sending?.sentence);
    if (outcome === true) onSent();
    return outcome;
  };
  const run = async () => {
    if (await send()) return;
    field.focus();
    warn(t("share.copyByHand"));
  };
  const copy = copyButton("share.copyLink", field, "share.linkCopied", sending ? "" : "primary");
  copy.addEventListener("click", onSent);
  const sender = sending && button({ label: sending.label, icon: ICONS.send, run }, "primary");
  const caution = isLocal(url) && h("p", { class: "note caution" }, text("apart.local"));
  const share = h("div", { class: "share" }, field, h("div", { class: "row" }, sender, copy));
  return { box: h("div", { class: "stack" }, share, caution), send };
}

/** @param {string} [value] by default the name that was last given on this device */
export function nameField(value) {
  const input = h("input", {
    type: "text",
    value: value || (store.peek(PROFILE, "apart")?.name ?? ""),
    maxlength: LONGEST_NAME,
    autocomplete: "nickname",
  });
  return {
    input,
    field: h("label", { class: "stack" }, text("apart.name"), input),
    take() {
      store.put(PROFILE, "apart", { name: input.value, updated: Date.now() });
      return input.value;
    },
  };
}

/**
 * Calls `update` now, and after every change for as long as an element is in the document.
 * @param {Element} element
 * @param {() => void} update
 */
export function keepFresh(element, update) {
  const shown = new AbortController();
  session.on("change", () => (element.isConnected ? update() : shown.abort()), shown.signal);
  update();
}

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/**
 * Draws an element's children anew, but only if what they show has changed: a move on one of
 * twenty boards should not take the focus, or a press, from anything else.
 * @param {Element} element
 * @param {unknown} facts
 * @param {() => Child[]} draw
 */
export function redraw(element, facts, draw) {
  const stamp = JSON.stringify([facts, language()]);
  if (drawn.get(element) === stamp) return;
  drawn.set(element, stamp);
  setChildren(element, ...draw());
}
