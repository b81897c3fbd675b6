// The rating after each game, drawn against the ratings of the opponents near it.

import { colourOf, opponentName } from "../opponents/cast.js";
import { svg } from "../ui/dom.js";
import { t } from "../ui/i18n.js";

const WIDTH = 320;
const HEIGHT = 120;
const INSET = 8;
/** Room on the right for the opponents' names. */
const LABELS = 68;
/** More games than this would not be told apart, so a longer history is sampled evenly. */
const MOST_POINTS = 120;
/** Shown above and below the line, so that there is always an opponent to aim at. */
const HEADROOM = 130;
const MOST_OPPONENTS = 6;

/** @param {number[]} values */
function sample(values) {
  const count = Math.min(values.length, MOST_POINTS);
  const step = (values.length - 1) / (count - 1);
  return Array.from({ length: count }, (_, at) => values[Math.round(at * step)]);
}

/** @param {import("./standing.js").Standing} standing with at least two rated games */
export function ratingGraph({ rated, scale }) {
  const values = sample(rated.map(({ rating }) => rating));
  const [low, high] = [Math.min(...values) - HEADROOM, Math.max(...values) + HEADROOM];
  /** @param {number} rating */
  const y = (rating) => INSET + ((high - rating) / (high - low)) * (HEIGHT - 2 * INSET);
  const right = WIDTH - LABELS;
  const points = values.map(
    (rating, at) => `${2 + (at / (values.length - 1)) * (right - INSET)} ${y(rating)}`,
  );

  const near = [...scale.opponents.entries()].filter(([, rating]) => low < rating && rating < high);
  const shown = near.filter((_, at) => near.length <= MOST_OPPONENTS || (near.length - at) % 2);
  const levels = shown.flatMap(([index, rating]) => {
    const name = svg(
      "text",
      { x: right + 4, y: y(rating) },
      `${opponentName(index + 1)} ${rating}`,
    );
    name.style.fill = colourOf(index + 1);
    return [svg("path", { class: "level", d: `M0 ${y(rating)}H${right}` }), name];
  });
  const label = t("progress.graph", { from: values[0], to: values[values.length - 1] });
  return svg(
    "svg",
    { class: "rating-graph", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label },
    ...levels,
    svg("path", { class: "course", d: `M${points.join("L")}` }),
    svg("path", { class: "now", d: `M${points.at(-1)}h0` }),
  );
}
