/** Gives a board its styles. All the boards of a document share one sheet. */
import base from "./base.css";
import controls from "./controls.css";
import marks from "./marks.css";
import panels from "./panels.css";
import paper from "./sheet.css";
import theme from "./theme.css";

/** @type {WeakMap<Document, CSSStyleSheet>} A sheet serves only the document that it was made in. */
const sheets = new WeakMap();
/** Safari 16 forgets a root's sheets once their list is collected as garbage (WebKit bug 254844). */
const lists = new WeakMap();

/** @param {ShadowRoot} root */
export function adoptStyles(root) {
  const { ownerDocument, adoptedStyleSheets } = root;
  let sheet = sheets.get(ownerDocument);
  if (!sheet && ownerDocument.defaultView) {
    sheet = new ownerDocument.defaultView.CSSStyleSheet();
    // The last two hold the rules that must win: for low windows, forced colours and paper.
    sheet.replaceSync(panels + paper + marks + controls + base + theme);
    sheets.set(ownerDocument, sheet);
  }
  if (sheet && !adoptedStyleSheets.includes(sheet)) adoptedStyleSheets.unshift(sheet);
  lists.set(root, adoptedStyleSheets);
}
