import { TOO_OLD } from "../common/too-old.js";
import { SosError } from "../engine/error.js";

/** The element that stands in for a board, in a browser that is too old to run one. */
export const standIn = () =>
  class extends HTMLElement {
    ready = Promise.reject(new SosError("no-wasm", TOO_OLD));

    constructor() {
      super();
      this.attachShadow({ mode: "open" }).append(TOO_OLD);
      this.ready.catch((detail) =>
        this.dispatchEvent(new CustomEvent("sos-error", { detail, bubbles: true, composed: true })),
      );
    }
  };
