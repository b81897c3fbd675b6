// The dialog in which a code is typed.

import { loadEngine } from "../../../engine/engine.js";
import { findLink } from "../../../engine/index.js";
import { openText } from "../../app/arrivals.js";
import { session } from "../../game/session.js";
import { button } from "../../ui/buttons.js";
import { closeDialog, openForm } from "../../ui/dialog.js";
import { h, setText, text } from "../../ui/dom.js";
import { describeError, t } from "../../ui/i18n.js";
import { warn } from "../../ui/notices.js";
import { keyOfCode, lookUpLink, readCode } from "../carriers/code.js";
import { readLink } from "../carriers/link.js";
import { useBroker } from "../connection.js";
import { emptyLog, presentGame } from "../model/log.js";
import { enterByLink, hearSeats } from "./arrival.js";
import { whoInvites } from "./join.js";
import { describeTerms, nameField } from "./parts.js";

/**
 * Rejects, in the user's words, if there is no link behind a code.
 * @param {string} code
 */
async function linkBehind(code) {
  const use = new AbortController();
  const broker = useBroker(use.signal);
  const link = broker && (await lookUpLink(broker, await keyOfCode(code)));
  use.abort();
  if (link) return link;
  throw new Error(
    t(broker?.status === "connected" ? "apart.code.unknown" : "apart.code.unreachable"),
  );
}

/** @param {string} link */
async function describe(link) {
  if ((await findLink(link))?.name === "tournament") return t("tournament.join");
  const engine = await loadEngine();
  const { ticket, from } = await readLink(engine, link);
  const { state } = presentGame(emptyLog(engine, ticket.terms.start));
  return `${whoInvites(from)} ${describeTerms(state, ticket.terms)}`;
}

export function openCode() {
  const input = h("input", {
    type: "text",
    class: "code",
    required: true,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  });
  const found = h("p", { class: "note", role: "status" });
  const name = nameField();
  /** @type {Map<string, Promise<string>>} By code. One that has failed is looked up afresh. */
  const searches = new Map();
  let dismissWarning = () => {};

  /** People paste the link here too. */
  async function search() {
    const code = readCode(input.value);
    if (!code && (await findLink(input.value))) return input.value;
    if (!code) throw new Error(t("apart.code.malformed"));
    const link = searches.get(code) ?? linkBehind(code);
    searches.set(code, link);
    link.catch(() => searches.delete(code));
    return link;
  }

  input.addEventListener("input", async () => {
    dismissWarning();
    const typed = input.value;
    setText(found, readCode(typed) ? t("apart.code.looking") : "");
    if (!readCode(typed)) return;
    const words = await search().then((link) => describe(link).catch(() => ""), describeError);
    if (typed === input.value) setText(found, words);
  });

  /** @param {boolean} joins */
  async function enter(joins) {
    const link = await search();
    if (!input.isConnected) return;
    if ((await findLink(link))?.name !== "play")
      return void (await openText(link, { name: joins ? name.take() : null }));
    const { open } = await enterByLink(link);
    await hearSeats(open);
    if (joins) open.change((room) => room.join(name.take()));
    closeDialog();
    session.board.focus();
  }

  /** @param {boolean} joins */
  const submit = (joins) => () =>
    enter(joins).catch((error) => {
      setText(found, "");
      dismissWarning();
      dismissWarning = warn(describeError(error));
    });
  const code = h("label", { class: "stack" }, text("apart.code"), input);
  const watch = button({ label: "apart.watch", run: submit(false) });
  openForm("apart.join.title", [code, found, name.field], "apart.join", submit(true), watch);
  input.focus();
}
