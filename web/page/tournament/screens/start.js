// The part of the Play a friend dialog that sets up a tournament.

import { loadEngine } from "../../../engine/engine.js";
import { nameField } from "../../apart/screens/parts.js";
import { setupForm } from "../../dialogs/setup.js";
import { readRecord } from "../../game/records.js";
import { closeDialog } from "../../ui/dialog.js";
import { fold, toggle } from "../../ui/fields.js";
import { t } from "../../ui/i18n.js";
import { admit, MOST_CELLS, organise } from "../model/organiser.js";
import { attend, show } from "./usher.js";

/** With these a round takes about five minutes. */
const USUAL_RULES = "6x6 general once";
const USUAL_HOUSE = { timer: 10, quick: true };

/** @returns {Promise<import("../../apart/screens/start.js").Form>} */
export async function startForm() {
  const rules = await readRecord(USUAL_RULES);
  const { fields, lineRules, read } = setupForm(rules, USUAL_HOUSE);
  const name = nameField();
  name.field.hidden = true;
  const plays = toggle("tournament.plays", false, (on) => {
    name.field.hidden = !on;
    name.input.required = on;
  });
  const more = fold("setup.more", fields.quick, fields.mode, fields.bonus, ...lineRules);

  async function start() {
    const { record, timer, quick = false } = await read(2, false);
    const { columns, rows } = await readRecord(record);
    if (columns * rows > MOST_CELLS)
      throw new Error(t("tournament.tooLarge", { count: MOST_CELLS }));
    const tournament = organise(await loadEngine(), { start: record, live: true, timer }, quick);
    if (!name.field.hidden) admit(tournament, tournament.key, name.take());
    closeDialog();
    await show(attend(tournament));
  }
  return { content: [plays, name.field, fields.size, fields.timer, more], start };
}
