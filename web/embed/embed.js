// Makes a board or a puzzle from the page's query, such as embed.html?game=8x8&seats=human+strength:8

{
  const SWITCHES = ["readonly", "coordinates", "paused", "one-move", "drill"];
  const query = new URLSearchParams(location.search);
  // A link that was posted with computer:1 to computer:5 keeps its opponents.
  const seats = query
    .get("seats")
    ?.replace(/\bcomputer:([1-5])\b/gi, (_, level) => `strength:${[2, 6, 8, 9, 12][level - 1]}`);
  if (seats) query.set("seats", seats);
  const isPuzzle = query.has("puzzle");
  if (isPuzzle) query.set("game", query.get("puzzle") ?? "");
  const element = document.createElement(isPuzzle ? "sos-puzzle" : "sos-board");
  const known = /** @type {{ observedAttributes?: string[] }} */ (element.constructor);

  // Only the element's own attributes are taken, so that a link cannot set `style` or `onclick`.
  for (const name of known.observedAttributes ?? []) {
    const value = query.get(name);
    const off = SWITCHES.includes(name) && /^(false|0|no|off)$/i.test(value ?? "");
    if (value === null || off) continue;
    // A link must not be able to overwrite what other pages of this origin have stored.
    element.setAttribute(name, name === "storage-key" && value ? `sos-embed:${value}` : value);
  }
  if (query.has("name")) element.setAttribute("names", JSON.stringify(query.getAll("name")));

  const theme = query.get("theme");
  if (theme) document.documentElement.dataset.theme = theme;
  document.querySelector("main")?.append(element);
}
