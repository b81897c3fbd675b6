/** The shadow tree of `<sos-puzzle>`: the goal, the board, a message and a row of buttons. */
import { h, setAttributes, setChildren, setText } from "../common/dom.js";
import styles from "./puzzle.css";

/** @import { Comment, Say } from "./commentary.js" */
/** @typedef {"hint" | "rest" | "retry" | "restart"} Command */

const DOUBLE_TAP_MS = 400;

/**
 * A double tap is one press, or it would turn a clue into the answer.
 * @param {Command} command
 * @param {(command: Command) => void} onCommand
 */
function commandButton(command, onCommand) {
  let lastPress = -Infinity;
  let byMouse = false;
  return h("button", {
    type: "button",
    part: `button ${command}`,
    onpointerdown({ pointerType }) {
      byMouse = pointerType === "mouse";
    },
    onclick({ detail: clicks, timeStamp }) {
      // A key makes no clicks, and Safari counts a mouse's but not a finger's.
      if (byMouse ? clicks > 1 : clicks > 0 && timeStamp - lastPress < DOUBLE_TAP_MS) return;
      lastPress = timeStamp;
      onCommand(command);
    },
  });
}

export class View {
  #goal = h("p", { part: "goal", role: "status" });
  #message = h("div", { part: "message", role: "status" });
  #next = h("slot", { name: "next" });
  #buttons;
  #frame;
  #shownComment = "";

  /**
   * @param {ShadowRoot} root
   * @param {(command: Command) => void} onCommand
   */
  constructor(root, onCommand) {
    const button = (/** @type {Command} */ command) => commandButton(command, onCommand);
    const [hint, rest, retry] = [button("hint"), button("rest"), button("retry")];
    this.#buttons = { hint, rest, retry, restart: this.#next.appendChild(button("restart")) };
    const actions = h("div", { part: "actions" }, hint, rest, retry, this.#next);
    this.#frame = h("div", { part: "frame" }, this.#goal, this.#message, actions);
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(styles);
    root.adoptedStyleSheets.push(sheet);
    root.append(this.#frame);
  }

  /** The message's text, with the host's own words where it has given some. */
  get message() {
    const slotted = this.#message.querySelector("slot")?.assignedNodes() ?? [];
    return [...this.#message.children, ...slotted].map((node) => node.textContent).join(" ");
  }

  /** Makes the board that stands inside the puzzle. */
  addBoard() {
    const board = h("sos-board", { part: "board", seats: "human human" });
    this.#goal.after(board);
    return board;
  }

  /**
   * @param {Say} say
   * @param {{ goal: string, comment?: Comment, commands: Command[] }} scene Without a comment, the last one stays.
   */
  show(say, { goal, comment, commands }) {
    setText(this.#goal, goal);
    if (comment) this.#showComment(comment);
    for (const [command, button] of Object.entries(this.#buttons)) {
      setText(button, say(`puzzle.${command}`));
      button.hidden = !commands.some((shown) => shown === command);
    }
    this.#next.hidden = this.#buttons.restart.hidden;
  }

  /** Focuses the way on: another try, or else what follows a solved puzzle. */
  focusWayOn() {
    const [next] = this.#next.assignedElements({ flatten: true });
    const control = /** @type {HTMLElement} */ (this.#next.hidden ? this.#buttons.retry : next);
    control.focus({ preventScroll: true });
  }

  /** @param {Comment} comment */
  #showComment({ verdict, tone, detail, slot }) {
    // A live region speaks whenever it is written to.
    if (this.#shownComment === `${verdict}${detail}`) return;
    this.#shownComment = `${verdict}${detail}`;
    setAttributes(this.#frame, { "data-tone": tone });
    setChildren(
      this.#message,
      verdict && h("p", { part: "verdict" }, verdict),
      h("p", {}, slot ? h("slot", { name: slot }, detail) : detail),
    );
  }
}
