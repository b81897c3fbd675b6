// The Share dialog: a link, a record file and an embed snippet.

import { writeLink } from "../../engine/index.js";
import { FIRST_PROOF_STEPS } from "../../puzzle/proof.js";
import { addressOf, embedSnippet, isLocal, puzzleSnippet } from "../app/links.js";
import { session } from "../game/session.js";
import { pictureOfResult } from "../progress/picture.js";
import { button, ICONS } from "../ui/buttons.js";
import { openDialog } from "../ui/dialog.js";
import { h, named, setAttributes, text } from "../ui/dom.js";
import { fold } from "../ui/fields.js";
import { download } from "../ui/files.js";
import { t } from "../ui/i18n.js";
import { tell, warn } from "../ui/notices.js";

/** @import { Key } from "../ui/i18n.js" */
/** @import { Explained } from "../ui/fields.js" */

const PUZZLE_PROOF_STEPS = 250;

const hasShareSheet = () => "share" in navigator && matchMedia("(pointer: coarse)").matches;

/**
 * @param {string} content
 * @param {Key} news
 * @returns whether it was copied
 */
async function copy(content, news) {
  try {
    await navigator.clipboard.writeText(content);
  } catch {
    return false;
  }
  tell(t(news));
  return true;
}

/**
 * @param {ShareData} content
 * @returns whether it was shared, or "cancelled" if the user chose not to
 */
async function trySheet(content) {
  try {
    await navigator.share(content);
    return true;
  } catch (error) {
    return error instanceof DOMException && error.name === "AbortError" && "cancelled";
  }
}

/**
 * @param {string} url
 * @param {string} [message] goes before it
 * @returns whether it was shared or copied, or "cancelled" if the user chose not to
 */
export async function shareLink(url, message) {
  const outcome = hasShareSheet() && (await trySheet(message ? { text: message, url } : { url }));
  if (outcome) return outcome;
  return message ? copy(`${message}\n${url}`, "share.copied") : copy(url, "share.linkCopied");
}

/** @param {typeof session.board} board */
const fileName = ({ state }) => `sos-${state?.columns}x${state?.rows}`;

/** @param {typeof session.board} board */
function downloadRecord(board) {
  download(`${fileName(board)}.txt`, new Blob([`${board.record}\n`], { type: "text/plain" }));
}

/** @param {typeof session.board} board */
function downloadPicture(board) {
  board.toCanvas().toBlob((picture) => picture && download(`${fileName(board)}.png`, picture));
}

/**
 * @param {Explained} title
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 * @param {import("../ui/dom.js").Child[]} buttons
 */
function section(title, field, ...buttons) {
  return h(
    "section",
    { class: "share" },
    h("h3", {}, text(title)),
    h("p", { class: "note" }, text(`${title}.note`)),
    field,
    h("div", { class: "row" }, ...buttons),
  );
}

/**
 * @param {Key} label
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 * @param {Key} news
 * @param {string} [style]
 */
export function copyButton(label, field, news, style) {
  const run = async () => {
    if (await copy(field.value, news)) return;
    field.focus();
    field.select();
    warn(t("share.copyByHand"));
  };
  return button({ label, icon: ICONS.copy, run }, style);
}

/**
 * @param {Explained} title
 * @param {string} url
 * @param {import("../ui/dom.js").Child[]} otherButtons
 */
function linkSection(title, url, ...otherButtons) {
  const link = h("input", { type: "text", readonly: true, value: url, ...named(title) });
  const sheet =
    hasShareSheet() &&
    button({ label: "link.send", icon: ICONS.send, run: () => shareLink(url) }, "primary");
  const copyLink = copyButton("share.copyLink", link, "share.linkCopied", sheet ? "" : "primary");
  return section(title, link, sheet, copyLink, ...otherButtons);
}

/**
 * @param {Explained} title
 * @param {string} snippet
 */
function snippetSection(title, snippet) {
  const rows = snippet.split("\n").length;
  const field = h("textarea", { readonly: true, rows, wrap: "off", ...named(title) }, snippet);
  return section(title, field, copyButton("share.copyEmbed", field, "share.copied"));
}

/**
 * The result card, to send as a picture. Where files cannot be sent, its words and link can.
 * @param {string} url
 */
async function resultSection(url) {
  const { canvas, file, words } = await pictureOfResult();
  const content = { files: [file], text: `${words}\n${url}` };
  const canSendPicture = navigator.canShare?.(content);
  const run = async () => {
    if (canSendPicture && (await trySheet(content))) return;
    if (!(await shareLink(url, words))) warn(t("learn.copyByHand", { text: content.text }));
  };
  const canSend = canSendPicture || hasShareSheet();
  return h(
    "section",
    { class: "share" },
    setAttributes(canvas, { role: "img", "aria-label": words }),
    h(
      "div",
      { class: "row" },
      button({ label: canSend ? "result.send" : "result.copy", run }, "primary"),
      button({ label: "share.picture", run: () => download(file.name, file) }),
    ),
  );
}

/** @param {string} url */
const cautionFor = (url) => isLocal(url) && h("p", { class: "note caution" }, text("share.local"));

/**
 * Whether the position shown is proved at once to be a puzzle. In a game with no help that would
 * tell who stands better, so it is not asked.
 * @param {typeof session.board} board
 * @param {HTMLDialogElement} dialog the proof stops when it closes
 */
async function showsPuzzle(board, dialog) {
  const { players, over, settled } = board.state ?? {};
  const isGame = board === session.board;
  if (players !== 2 || over || settled || (isGame && !session.allowsHelp)) return false;
  const proof = new AbortController();
  dialog.addEventListener("close", () => proof.abort());
  // Someone who set the position up will wait as long as a reader of the link would.
  const steps = isGame ? PUZZLE_PROOF_STEPS : FIRST_PROOF_STEPS;
  try {
    const { outcome } = await board.hint({ steps, signal: proof.signal });
    return outcome !== null && outcome >= 0;
  } catch (error) {
    if (Object(error).name === "AbortError") return false;
    throw error;
  }
}

/** @param {typeof session.board} [board] the one whose position is shared */
export async function openShare(board = session.board) {
  const { record, state, seats } = board;
  const position = state?.record ?? record;
  const url = addressOf(await writeLink(position));
  const whole = h("input", {
    type: "text",
    readonly: true,
    value: record,
    ...named("share.record"),
  });
  const embed = snippetSection(
    "share.embed",
    embedSnippet(position, seats.replaceAll("remote", "human")),
  );
  const picture = button({
    label: "share.picture",
    icon: ICONS.download,
    run: () => downloadPicture(board),
  });
  const more = fold(
    "share.more",
    section(
      "share.record",
      whole,
      button({ label: "share.download", icon: ICONS.download, run: () => downloadRecord(board) }),
      copyButton("share.copyRecord", whole, "share.copied"),
    ),
    embed,
  );
  const result = board === session.board && state?.over && (await resultSection(url));
  const plain = linkSection("share.link", url, !result && picture);
  if (result) plain.querySelector(".primary")?.classList.remove("primary");
  const dialog = openDialog("share", [result, plain, cautionFor(url), more]);
  if (!(await showsPuzzle(board, dialog))) return;
  const [link, snippet] = await puzzleSections({ record: position });
  embed.after(snippet);
  // In a game, an open offer of a puzzle would tell the player that they stand well.
  (board === session.board ? snippet : more).before(link);
}

/** @param {{ record: string, goal?: number }} puzzle */
async function puzzleSections(puzzle) {
  const url = addressOf(await writeLink(puzzle.record, { name: "puzzle" }));
  return [
    linkSection("learn.share.link", url),
    snippetSection("share.puzzle", puzzleSnippet(puzzle)),
  ];
}

/** @param {{ record: string, goal?: number }} puzzle */
export async function openPuzzleShare(puzzle) {
  const [link, snippet] = await puzzleSections(puzzle);
  openDialog("learn.share", [link, cautionFor(location.href), snippet]);
}
