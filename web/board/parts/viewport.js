/** The frame in which a large board scrolls: it brings cells into view, or shows an overview. */
import { placeOf } from "../../common/cells.js";
import { h } from "../../common/dom.js";

export class Viewport {
  #sheet;
  #grid;
  #onChange;
  #revealing = 0;
  /** @type {"chosen" | "passing" | undefined} A passing overview ends with the user's next move. */
  overview;

  /**
   * @param {HTMLElement} sheet
   * @param {HTMLElement} grid
   * @param {(zoom: "none" | "in" | "out") => void} onChange Told "none" while the board fits.
   */
  constructor(sheet, grid, onChange) {
    this.#sheet = sheet;
    this.#grid = grid;
    this.#onChange = onChange;
    this.element = h("div", { class: "stage", dir: "ltr", tabindex: -1 }, sheet);
  }

  /** @param {AbortSignal} signal */
  connect(signal) {
    // The button that this shows may change the layout, which an observer itself must not do.
    const resizes = new ResizeObserver(() => requestAnimationFrame(() => this.#measure()));
    resizes.observe(this.element);
    resizes.observe(this.#sheet);
    signal.addEventListener("abort", () => resizes.disconnect());
  }

  /** @param {Viewport["overview"]} overview */
  setOverview(overview) {
    this.overview = overview;
    this.element.classList.toggle("overview", overview !== undefined);
  }

  /**
   * Scrolls this frame, and never the page, to show all of `cells`. It waits for the next frame,
   * since measuring now would force a layout for every move of a script.
   * @param {readonly string[]} cells
   * @param {() => void} [otherwise] Called if they cannot all be in view at once.
   */
  reveal(cells, otherwise) {
    if (cells.length === 0) return;
    cancelAnimationFrame(this.#revealing);
    this.#revealing = requestAnimationFrame(() => this.scrollTo(cells) || otherwise?.());
  }

  /**
   * @param {readonly string[]} cells
   * @returns {boolean} Whether they fit. If not, nothing moves.
   */
  scrollTo(cells) {
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.element;
    const side = this.#grid.offsetHeight / this.#grid.childElementCount;
    const places = cells.map(placeOf);
    /** @type {(axis: "column" | "row", scroll: number, span: number, needed: number) => number} */
    function along(axis, scroll, span, needed) {
      const indices = places.map((place) => place[axis]);
      // One cell more leaves room for the labels, which stay at the frame's edge.
      const [start, end] = [Math.min(...indices) * side, (Math.max(...indices) + 2) * side];
      if (needed <= span || (start >= scroll && end <= scroll + span)) return scroll;
      return end - start <= span ? (start + end - span) / 2 : Number.NaN;
    }
    const left = along("column", scrollLeft, clientWidth, this.#sheet.offsetWidth);
    const top = along("row", scrollTop, clientHeight, this.#sheet.offsetHeight);
    const fits = !Number.isNaN(left + top);
    if (fits) this.element.scrollTo(left, top);
    return fits;
  }

  #measure() {
    const [{ offsetWidth, offsetHeight }, stage] = [this.#sheet, this.element];
    const scrolls = offsetWidth > stage.clientWidth || offsetHeight > stage.clientHeight;
    this.#onChange(this.overview ? "out" : scrolls ? "in" : "none");
  }
}
