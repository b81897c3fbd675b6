/** The base of `<sos-board>`: its attributes, and the properties that mirror them. */
import { setAttributes } from "../common/dom.js";
import { DEFAULTS } from "./model/settings.js";

/** @type {typeof HTMLElement} A server has no DOM, and importing there must do no harm. */
const Base = globalThis.HTMLElement ?? class {};

export class BoardAttributes extends Base {
  static observedAttributes = [
    "game",
    "seats",
    "inks",
    "seed",
    "controls",
    "storage-key",
    "readonly",
    "paused",
    "coordinates",
    "cursor",
    "names",
    "marks",
  ];

  /**
   * The record that play starts from.
   * @returns {string}
   */
  get game() {
    return this.getAttribute("game") ?? DEFAULTS.game;
  }
  /** @param {string | null} value */
  set game(value) {
    setAttributes(this, { game: value ?? undefined });
  }

  /**
   * For each player `human`, `strength:N` or `remote`.
   * @returns {string}
   */
  get seats() {
    return this.getAttribute("seats") ?? DEFAULTS.seats;
  }
  /** @param {string | null} value */
  set seats(value) {
    setAttributes(this, { seats: value ?? undefined });
  }

  /**
   * For each player an ink, 1 to 6.
   * @returns {string}
   */
  get inks() {
    return this.getAttribute("inks") ?? DEFAULTS.inks;
  }
  /** @param {string | null} value */
  set inks(value) {
    setAttributes(this, { inks: value ?? undefined });
  }

  /**
   * Which of `status`, `scores`, `letter`, `undo`, `new`, `restart` and `steps` are shown.
   * @returns {string}
   */
  get controls() {
    return this.getAttribute("controls") ?? DEFAULTS.controls;
  }
  /** @param {string | null} value */
  set controls(value) {
    setAttributes(this, { controls: value ?? undefined });
  }

  /**
   * The seed of the computer seats.
   * @returns {string | null}
   */
  get seed() {
    return this.getAttribute("seed");
  }
  /** @param {string | number | null} value */
  set seed(value) {
    setAttributes(this, { seed: value ?? undefined });
  }

  /**
   * The key under which the game is kept in `localStorage`.
   * @returns {string | null}
   */
  get storageKey() {
    return this.getAttribute("storage-key");
  }
  /** @param {string | null} value */
  set storageKey(value) {
    setAttributes(this, { "storage-key": value ?? undefined });
  }

  /** The user cannot change the game. */
  get readonly() {
    return this.hasAttribute("readonly");
  }
  set readonly(value) {
    this.toggleAttribute("readonly", Boolean(value));
  }

  /** Computers wait. */
  get paused() {
    return this.hasAttribute("paused");
  }
  set paused(value) {
    this.toggleAttribute("paused", Boolean(value));
  }

  /** Labels along the edges. */
  get coordinates() {
    return this.hasAttribute("coordinates");
  }
  set coordinates(value) {
    this.toggleAttribute("coordinates", Boolean(value));
  }
}
