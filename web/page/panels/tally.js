// The line that says how a series stands. It counts results, whichever position is shown.

import { inkClass, namesOf } from "../game/seats.js";
import { hasTally, tally } from "../game/series.js";
import { session } from "../game/session.js";
import { byId, h, setChildren } from "../ui/dom.js";
import { t } from "../ui/i18n.js";

export function describeSeries() {
  const series = tally(session.game, session.keeper.countedWinners);
  if (!hasTally(series)) return [];
  // Among many players there is room only for those who have won.
  const seats = series.seats.sort((a, b) => a.ink - b.ink);
  const wins = namesOf(seats).map((name, at) => {
    const count = seats[at].wins;
    const words = t("series.wins", { name, count });
    return (
      (count > 0 || seats.length === 2) && h("span", { class: inkClass(seats[at]) }, words, " ")
    );
  });
  return [...wins, series.draws > 0 && h("span", {}, t("series.draws", { count: series.draws }))];
}

export function installTally() {
  // While the end is shown, the result card has it.
  session.on("change", () =>
    setChildren(byId("tally"), ...(session.isOver && !session.isRewound ? [] : describeSeries())),
  );
}
