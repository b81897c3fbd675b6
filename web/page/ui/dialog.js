import { closeOnBack } from "./back.js";
import { ICONS, iconButton } from "./buttons.js";
import { h, text } from "./dom.js";

/** @import { Key } from "./i18n.js" */

/** @type {AbortController | undefined} aborts when the open dialog closes */
let life;

/**
 * Shows a modal sheet in place of any other. It leaves the document when it closes.
 * @param {Key} title
 * @param {import("./dom.js").Child[]} content
 * @param {Node} [footer] stays in view while the content scrolls
 */
export function openDialog(title, content, footer) {
  closeDialog();
  const heading = h("h2", { id: "dialog-title", tabindex: -1, autofocus: true }, text(title));
  const dialog = h(
    "dialog",
    { "aria-labelledby": heading.id },
    h(
      "div",
      { class: "dialog-head" },
      heading,
      iconButton({ label: "close", icon: ICONS.close, run: closeDialog }),
    ),
    h("div", { class: "dialog-body" }, ...content),
    h("div", { class: "notices", "aria-live": "polite" }),
    footer && h("div", { class: "dialog-foot" }, footer),
  );
  life = new AbortController();
  dialog.addEventListener("close", closeDialog, { signal: life.signal });
  closeOnBack(closeDialog, life.signal);
  closeOnBackdropClick(dialog);
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export function closeDialog() {
  const dialog = document.querySelector("dialog");
  life?.abort();
  dialog?.close();
  dialog?.remove();
}

/**
 * A drag that selects text and ends outside is a click too, so the press must start there.
 * @param {HTMLDialogElement} dialog
 */
function closeOnBackdropClick(dialog) {
  let isPressed = false;
  dialog.addEventListener("pointerdown", (event) => {
    isPressed = event.target === dialog;
  });
  dialog.addEventListener("click", (event) => {
    if (isPressed && event.target === dialog) closeDialog();
  });
}

/**
 * A dialog whose content is a form, with its submit button always in view.
 * @param {Key} title
 * @param {import("./dom.js").Child[]} content
 * @param {Key} submit
 * @param {() => unknown} onSubmit not called again while its promise is pending
 * @param {Node} [other] a second button, which stands before the submit button
 */
export function openForm(title, content, submit, onSubmit, other) {
  /** @param {SubmitEvent} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    if (form.hasAttribute("aria-busy")) return;
    form.setAttribute("aria-busy", "true");
    try {
      await onSubmit();
    } finally {
      form.removeAttribute("aria-busy");
    }
  };
  const form = h("form", { id: "dialog-form", onsubmit }, ...content);
  const submitter = h("button", { class: "button primary", form: form.id }, text(submit));
  return openDialog(
    title,
    [form],
    other ? h("div", { class: "pair" }, other, submitter) : submitter,
  );
}
