// The two ways to end a game early: to resign, and to finish at once when no line is left.

import { isScreenOpen } from "../app/screen.js";
import { addMenuEntry, addOffer } from "../app/shell.js";
import { askEngine } from "../game/records.js";
import { namesOf } from "../game/seats.js";
import { session } from "../game/session.js";
import { button, ICONS } from "../ui/buttons.js";
import { closeDialog, openForm } from "../ui/dialog.js";
import { h, setText } from "../ui/dom.js";
import { choice } from "../ui/fields.js";
import { t } from "../ui/i18n.js";

const FLAG = "M6 21V4M6 5h12l-3 4 3 4H6";

/** The places of the people at this device, in the order of turns. */
const people = () => session.game.seats.flatMap(({ kind }, at) => (kind === "human" ? [at] : []));

const canEnd = () => session.keeper.canEndEarly && !isScreenOpen() && people().length > 0;

/** @param {(game: import("../../engine/index.js").Game) => unknown} ending */
async function endGame(ending) {
  const { keeper, game } = session;
  const state = await askEngine(game.record, (played) => {
    ending(played);
    return played.state;
  });
  if (session.keeper === keeper && session.game.record === game.record) session.end(state);
}

function confirmResigning() {
  const { keeper } = session;
  const names = namesOf(session.game.seats);
  const here = people();
  let player = here.find((at) => at === session.state.mover) ?? here[0];
  const outcome = h("p");
  const describe = () => setText(outcome, t("resign.note", { name: names[1 - player] }));
  /** @param {string} value */
  const onChange = (value) => {
    player = Number(value);
    describe();
  };
  const options = here.map((at) => ({ value: String(at), label: names[at] }));
  const who =
    here.length > 1 && choice({ label: "resign.who", options, value: String(player), onChange });
  const resign = async () => {
    closeDialog();
    // The game may have ended, or given way to another, while the question was open.
    if (session.keeper === keeper && canEnd()) await endGame((game) => game.resign(player));
  };
  describe();
  const cancel = button({ label: "resign.cancel", run: closeDialog });
  openForm("resign", [who, outcome], "resign", resign, cancel).classList.add("narrow");
}

export function installEnding() {
  const canResign = () => canEnd() && session.state.players === 2;
  const canFinish = () => canEnd() && session.state.settled && !session.isRewound;
  const finish = () => canFinish() && endGame((game) => game.finish());
  addMenuEntry("game", { label: "resign", icon: FLAG, run: confirmResigning, when: canResign });
  addOffer({ label: "finish", icon: ICONS.last, run: finish, when: canFinish });
}
