/** Draws a position on a canvas of its own, to be saved as a picture. */
import { columnName } from "../../common/cells.js";
import { h } from "../../common/dom.js";
import { wholeBlock } from "./blocks.js";
import { drawBlock } from "./drawing.js";
import { composePicture } from "./picture.js";

/** In cells. */
const MARGIN = 0.5;

/**
 * @param {import("../model/scene.js").Scene} scene
 * @param {import("./palette.js").Look} look
 * @param {number} length Of the picture's longer side, in pixels.
 */
export function drawSnapshot(scene, look, length) {
  const { columns, rows } = scene.state;
  const side = length / (Math.max(columns, rows) + 2 * MARGIN);
  const [board, page] = [0, 2 * MARGIN].map((extra) => {
    const [width, height] = [columns, rows].map((cells) => Math.round((cells + extra) * side));
    const context = h("canvas", { width, height }).getContext("2d");
    return /** @type {CanvasRenderingContext2D} */ (context);
  });
  drawBlock(board, composePicture(scene), look, wholeBlock(scene.state), side / 50);
  page.fillStyle = look.colours.paper;
  page.fillRect(0, 0, length, length);
  page.drawImage(board.canvas, Math.round(MARGIN * side), Math.round(MARGIN * side));
  if (!scene.coordinates) return page.canvas;
  page.fillStyle = look.colours.muted;
  page.font = `${side / 4}px ${look.textFont}`;
  page.textAlign = "center";
  page.textBaseline = "middle";
  for (let at = 0; at < Math.max(columns, rows); at++) {
    const [along, aside] = [(at + MARGIN + 0.5) * side, (MARGIN / 2) * side];
    if (at < columns) page.fillText(columnName(at), along, aside);
    if (at < rows) page.fillText(`${at + 1}`, aside, along);
  }
  return page.canvas;
}
