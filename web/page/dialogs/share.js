// The Share dialog: a link, a record file and an embed snippet.

import { embedSnippet, isLocal, linkTo } from "../app/links.js";
import { session } from "../game/session.js";
import { button, ICONS } from "../ui/buttons.js";
import { openDialog } from "../ui/dialog.js";
import { h, named, text } from "../ui/dom.js";
import { download } from "../ui/files.js";
import { t } from "../ui/i18n.js";
import { tell, warn } from "../ui/notices.js";

const hasShareSheet = () => "share" in navigator && matchMedia("(pointer: coarse)").matches;

/**
 * @param {string} content
 * @param {string} news a message's key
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
 * @param {string} url
 * @returns whether it was shared or copied, or the user chose not to
 */
export async function shareLink(url) {
  if (hasShareSheet()) {
    try {
      await navigator.share({ url });
      return true;
    } catch (error) {
      if (error instanceof DOMException && error.name === "AbortError") return true;
    }
  }
  return copy(url, "share.linkCopied");
}

/** Passes the game on to a friend. Where the browser will not, the link is shown to copy by hand. */
export async function sendLink() {
  if (!(await shareLink(linkTo(session.game.record)))) openShare();
}

/** @param {typeof session.board} board */
function downloadRecord({ record, state }) {
  const { columns, rows } = state ?? {};
  download(`sos-${columns}x${rows}.txt`, new Blob([`${record}\n`], { type: "text/plain" }));
}

/**
 * @param {string} title a message's key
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
 * @param {string} label a message's key
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 * @param {string} news a message's key
 * @param {string} [style]
 */
function copyButton(label, field, news, style) {
  const run = async () => {
    if (await copy(field.value, news)) return;
    field.focus();
    field.select();
    warn(t("share.copyByHand"));
  };
  return button({ label, icon: ICONS.copy, run }, style);
}

/** @param {typeof session.board} [board] the one whose position is shared */
export function openShare(board = session.board) {
  const { record, state, seats } = board;
  const position = state?.record ?? record;
  const url = linkTo(position);
  const snippet = embedSnippet(position, seats.replaceAll("remote", "human"));

  const link = h("input", { type: "text", readonly: true, value: url, ...named("share.link") });
  const whole = h("input", {
    type: "text",
    readonly: true,
    value: record,
    ...named("share.record"),
  });
  const embed = h(
    "textarea",
    { readonly: true, rows: 2, wrap: "off", ...named("share.embed") },
    snippet,
  );
  const sheet =
    hasShareSheet() &&
    button({ label: "link.send", icon: ICONS.send, run: () => shareLink(url) }, "primary");

  openDialog("share", [
    section(
      "share.link",
      link,
      sheet,
      copyButton("share.copyLink", link, "share.linkCopied", sheet ? "" : "primary"),
    ),
    section(
      "share.record",
      whole,
      button({ label: "share.download", icon: ICONS.download, run: () => downloadRecord(board) }),
      copyButton("share.copyRecord", whole, "share.copied"),
    ),
    section("share.embed", embed, copyButton("share.copyEmbed", embed, "share.copied")),
    isLocal(url) && h("p", { class: "note caution" }, text("share.local")),
  ]);
}
