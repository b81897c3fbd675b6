// The line beside the board that says how a series stands.

import { hasTally, tally } from "../game/series.js";
import { session } from "../game/session.js";
import { byId, h, setChildren } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { scoreline } from "./scoreline.js";

function showTally() {
  if (!hasTally(session.game)) return setChildren(byId("tally"));
  const { seats, draws } = tally(session.game, session.state);
  seats.sort((a, b) => a.ink - b.ink);
  const wins = seats.map((seat) => seat.wins);
  const drawn = draws > 0 && h("span", {}, t("series.draws", { count: draws }));
  return setChildren(
    byId("tally"),
    h("strong", {}, t("series")),
    " ",
    ...scoreline(seats, wins),
    drawn,
  );
}

export function installTally() {
  session.on("change", showTally);
}
