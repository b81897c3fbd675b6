// Makes each example's board and its snippet from one template, so that the two cannot differ.

import { isLocal, withScripts } from "../page/app/links.js";
import { readSettings } from "../page/store/settings.js";

/** @type {(parent: ParentNode, selector: string) => HTMLElement} */
const find = (parent, selector) => /** @type {HTMLElement} */ (parent.querySelector(selector));

/** @type {(parent: ParentNode, selector: string) => HTMLTemplateElement} */
const findTemplate = (parent, selector) =>
  /** @type {HTMLTemplateElement} */ (find(parent, selector));

/** @param {HTMLTemplateElement} template */
function snippetOf(template) {
  const source = template.innerHTML.replace(/^\n|\s+$/g, "");
  const indent = source.search(/\S/);
  const markup = source
    .replace(new RegExp(`^ {${indent}}`, "gm"), "")
    .replaceAll('=""', "")
    // The browser writes JSON in double quotes, with each of its own as an entity.
    .replace(/(?<==)"([^"]*&quot;[^"]*)"/g, (_, json) => `'${json.replaceAll("&quot;", '"')}'`);
  const base = new URL(".", location.href).href;
  return markup.includes("<iframe")
    ? markup.replace('src="', () => `src="${base}`)
    : withScripts(markup);
}

/** @param {HTMLElement} code */
async function copy(code) {
  try {
    await navigator.clipboard.writeText(code.textContent ?? "");
    return "Copied.";
  } catch {
    getSelection()?.selectAllChildren(code);
    return "The browser would not copy it. It is selected: copy it yourself.";
  }
}

document.documentElement.dataset.theme = readSettings().theme;

for (const section of document.querySelectorAll("section")) {
  const template = findTemplate(section, "template");
  section.append(document.importNode(findTemplate(document, "#example").content, true));
  find(section, ".demo").append(document.importNode(template.content, true));
  const code = find(section, "pre code");
  code.textContent = snippetOf(template);
  find(section, ".local").hidden = !isLocal(location.href);
  find(section, ".copying button").addEventListener("click", async () => {
    find(section, "[role=status]").textContent = await copy(code);
  });
}
