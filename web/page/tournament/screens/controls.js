// The organiser's buttons, and the invitation.

import { deal } from "../../../engine/index.js";
import { codeOf } from "../../apart/carriers/code.js";
import { codeBox, linkBox, qrCode } from "../../apart/screens/parts.js";
import { addressOf } from "../../app/links.js";
import { readRecord } from "../../game/records.js";
import { button, ICONS } from "../../ui/buttons.js";
import { closeDialog, openDialog, openForm } from "../../ui/dialog.js";
import { h, setChildren, text } from "../../ui/dom.js";
import { describeError, t } from "../../ui/i18n.js";
import { warn } from "../../ui/notices.js";
import { invitation } from "../carriers/wire.js";
import { amend, canStartRound, endRound, isPlaying, startRound } from "../model/organiser.js";
import { saveStandings } from "./standings.js";

/** @import { Entry } from "../../app/shell.js" */
/** @import { Line } from "../carriers/line.js" */
/** @import { Tournament } from "../model/tournament.js" */

/** @typedef {Entry & { isAvailable?: () => boolean, isPrimary?: () => boolean }} Control */

const THIS_COMPUTER = /^(localhost|127(\.\d+)+|0\.0\.0\.0|\[::1\])$/;

/** @param {Tournament} tournament */
export function invitationCard({ ticket, secret }) {
  const card = h("div", { class: "invitation" });
  invitation(ticket).then((link) => {
    const url = addressOf(link);
    const { host, hostname, pathname } = new URL(".", url);
    const ways = h(
      "div",
      { class: "ways" },
      h("p", {}, text("tournament.invite"), h("strong", {}, ` ${host}${pathname.slice(0, -1)}`)),
      h("p", { class: "steps" }, text("apart"), " › ", text("apart.code.join")),
      codeBox(codeOf(secret)),
    );
    const { box } = linkBox(url, { label: "apart.send", sentence: t("tournament.say") });
    if (THIS_COMPUTER.test(hostname))
      box.querySelector(".caution")?.replaceChildren(text("tournament.localhost"));
    // Start round is this screen's one primary button.
    box.querySelector(".primary")?.classList.remove("primary");
    setChildren(card, qrCode(url), ways, box);
  });
  return card;
}

/**
 * Just after a reload, a device has yet to hear who is here and how the games stand.
 * @param {Line} line
 * @returns {Promise<void>}
 */
function whenUpToDate(line) {
  const waiting = new AbortController();
  return new Promise((resolve) => {
    const check = () => {
      if (!line.isUpToDate) return;
      waiting.abort();
      resolve();
    };
    line.addEventListener("change", check, { signal: waiting.signal });
    check();
  });
}

/**
 * Nothing brings back a game that was cut short, so the organiser is asked first.
 * @param {() => void} end
 */
function confirmCuttingShort(end) {
  const onSubmit = () => {
    closeDialog();
    end();
  };
  const note = h("p", {}, text("tournament.end.note"));
  const cancel = button({ label: "resign.cancel", run: closeDialog });
  openForm("tournament.end", [note], "tournament.end", onSubmit, cancel).classList.add("narrow");
}

/**
 * Start round and End round keep their places, so that a second tap on one is never the other.
 * @param {Line} line
 * @returns {Control[]}
 */
export function organiserControls(line) {
  const { tournament } = line;
  let isBusy = false;
  /** @param {() => Promise<unknown> | unknown} action */
  const once = (action) => async () => {
    isBusy = true;
    line.change();
    try {
      await whenUpToDate(line);
      await action();
    } catch (error) {
      warn(describeError(error));
    }
    isBusy = false;
    line.change();
  };
  const start = async () => {
    const rules = tournament.ticket.terms.start;
    const record = tournament.roster.isDealt ? await deal(await readRecord(rules)) : rules;
    line.change(() => startRound(tournament, line.here, record));
  };
  const end = once(() => line.change(endRound));
  const finish = () =>
    line.change(() => {
      endRound(tournament);
      amend(tournament, { isOver: true });
    });
  /** @param {Parameters<typeof amend>[1]} changes */
  const set = (changes) => () => line.change(() => amend(tournament, changes));
  const invite = () =>
    openDialog("apart.invite", [invitationCard(tournament)]).classList.add("enlarged");
  const isOn = () => !tournament.roster.isOver;
  const hasBegun = () => tournament.rounds.length > 0;
  const isBetweenRounds = () => hasBegun() && !isPlaying(tournament);
  const isFree = () => !isBusy && line.broker.status === "connected";
  return [
    {
      label: "tournament.start",
      run: once(start),
      when: isOn,
      isAvailable: () => isFree() && canStartRound(tournament, line.here),
      isPrimary: () => !isPlaying(tournament),
    },
    {
      label: "tournament.end",
      run: () => (isPlaying(tournament) ? confirmCuttingShort(end) : end()),
      when: isOn,
      isAvailable: () => isFree() && Boolean(tournament.running),
      isPrimary: () => isPlaying(tournament),
    },
    { label: "apart.invite", run: invite, when: () => isOn() && hasBegun() },
    {
      label: "tournament.close",
      run: set({ isOpen: false }),
      when: () => isOn() && tournament.roster.isOpen,
    },
    {
      label: "tournament.open",
      run: set({ isOpen: true }),
      when: () => isOn() && !tournament.roster.isOpen,
    },
    {
      label: "tournament.save",
      icon: ICONS.download,
      run: () => saveStandings(tournament),
      when: isBetweenRounds,
      isPrimary: () => !isOn(),
    },
    {
      label: "tournament.finish",
      run: finish,
      when: () => isOn() && isBetweenRounds(),
      isAvailable: () => !isBusy,
    },
    { label: "tournament.reopen", run: set({ isOver: false }), when: () => !isOn() },
  ];
}
