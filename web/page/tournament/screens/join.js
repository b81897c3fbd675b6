// The dialog that an invitation opens.

import { describeTerms, nameField } from "../../apart/screens/parts.js";
import { readRecord } from "../../game/records.js";
import { button } from "../../ui/buttons.js";
import { openForm } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";

/**
 * @param {import("../model/tournament.js").Tournament} tournament
 * @param {(name: string | null) => unknown} onAnswer given null by someone who only watches
 */
export async function openJoin({ ticket: { terms } }, onAnswer) {
  const facts = h("p", { class: "note" }, describeTerms(await readRecord(terms.start), terms));
  const name = nameField();
  Object.assign(name.input, { required: true, pattern: ".*\\S.*" });
  const watch = button({ label: "apart.watch", run: () => onAnswer(null) });
  const join = () => onAnswer(name.take());
  openForm("tournament.join", [facts, name.field], "apart.join", join, watch);
}
