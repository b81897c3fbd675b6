// The result card as a picture, with the finished board under it.

import { session } from "../game/session.js";
import { wearColours } from "../opponents/colours.js";
import { h } from "../ui/dom.js";
import { signed, t } from "../ui/i18n.js";
import { emblemOf } from "./emblem.js";
import { loadVerdict } from "./load.js";

/** In pixels. Chats show a picture of 4 by 5 whole. */
const WIDTH = 1080;
const HEIGHT = 1350;
const MARGIN = 72;
const EMBLEM = 200;
const BOARD = { top: 316, side: WIDTH - 2 * MARGIN };
const TEXT_LEFT = MARGIN + EMBLEM + 36;

/**
 * A canvas knows nothing of the page's variables, so the browser is asked what one comes to.
 * @param {string} colour
 */
function resolve(colour) {
  const probe = document.body.appendChild(wearColours(h("i"), session.game.seats));
  probe.style.columnRuleColor = colour;
  const resolved = getComputedStyle(probe).columnRuleColor;
  probe.remove();
  return resolved;
}

/**
 * Writes one line, smaller than asked if it is too long.
 * @param {CanvasRenderingContext2D} pen
 * @param {string} words
 * @param {{ x: number, y: number, size: number, weight: number, colour: string }} style
 */
async function write(pen, words, { x, y, size, weight, colour }) {
  /** @param {number} pixels */
  const font = (pixels) => `${weight} ${pixels}px ${getComputedStyle(document.body).fontFamily}`;
  // Offline, the letters of another language may be missing, and the system's then serve.
  await document.fonts.load(font(size), words).catch(() => {});
  pen.font = font(size);
  pen.font = font(size * Math.min(1, (WIDTH - MARGIN - x) / pen.measureText(words).width));
  pen.fillStyle = resolve(colour);
  pen.fillText(words, x, y);
}

/** @type {(pen: CanvasRenderingContext2D, emblem: ReturnType<typeof emblemOf>) => void} */
function drawEmblem(pen, { colour, strokes }) {
  pen.save();
  pen.translate(MARGIN, MARGIN);
  pen.scale(EMBLEM / 48, EMBLEM / 48);
  pen.strokeStyle = resolve(colour);
  pen.lineCap = pen.lineJoin = "round";
  for (const { d, width } of strokes) {
    pen.lineWidth = width;
    // Unlike SVG, a canvas leaves out a stroke of no length.
    pen.stroke(new Path2D(d.replaceAll("h0", "h.01")));
  }
  pen.restore();
}

/** @type {(pen: CanvasRenderingContext2D, board: HTMLCanvasElement) => void} */
function drawBoard(pen, board) {
  const { top, side } = BOARD;
  pen.save();
  pen.roundRect(MARGIN, top, side, side, 32);
  pen.clip();
  // The board draws its picture as for print, on white in either theme.
  pen.fillStyle = "white";
  pen.fill();
  pen.drawImage(board, (WIDTH - board.width) / 2, top + (side - board.height) / 2);
  pen.restore();
}

/** The picture of the game in hand, which must be over, and the words that go with it. */
export async function pictureOfResult() {
  const board = session.board.toCanvas(BOARD.side);
  const emblem = emblemOf(session.game, session.state);
  const { boast, score, detail, quote, rating, caveat } = await loadVerdict();
  const canvas = h("canvas", { width: WIDTH, height: HEIGHT });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.fillStyle = resolve("var(--ground)");
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  drawEmblem(pen, emblem);
  drawBoard(pen, board);

  const title = `${boast} ${score}`.trim();
  const change = rating?.change ? ` (${signed(rating.change)})` : "";
  const standing = rating ? t("result.rating", { rating: rating.value }) + change : caveat;
  const lines = [
    { words: title, size: 76, weight: 800, colour: "var(--text)" },
    { words: quote && t("opponents.says", { words: quote }), colour: emblem.colour },
    { words: standing ?? detail, colour: "var(--muted)" },
  ].filter(({ words }) => words);
  const top = MARGIN + EMBLEM / 2 + 52 - 31 * lines.length;
  for (const [at, { words = "", size = 40, weight = 600, colour }] of lines.entries()) {
    await write(pen, words, { x: TEXT_LEFT, y: top + 64 * at, size, weight, colour });
  }
  const foot = { x: MARGIN, y: HEIGHT - 36, size: 34, weight: 700, colour: "var(--muted)" };
  await write(pen, `SOS · ${location.host}`, foot);

  const png = await new Promise((done) => canvas.toBlob(done));
  const file = new File([png], "sos-result.png", { type: "image/png" });
  return { canvas, file, words: t("result.shared", { title }) };
}
