import { addCatalogues, t } from "../ui/i18n.js";
import { warn } from "../ui/notices.js";

/** Most parts open a dialog, or share its fields and words. */
const DIALOG_CATALOGUES = {
  en: () => import("../locales/dialogs/en.js"),
  es: () => import("../locales/dialogs/es.js"),
  tr: () => import("../locales/dialogs/tr.js"),
  id: () => import("../locales/dialogs/id.js"),
};

/**
 * A part of the page that is fetched, with its text, when it is first used.
 * @template Module
 * @param {() => Promise<Module>} load
 * @param {import("../ui/i18n.js").Loaders} [catalogues]
 * @returns {(use: (module: Module) => unknown) => Promise<unknown>} warns if it cannot be fetched
 */
export const onDemand = (load, catalogues) => (use) =>
  Promise.all([
    load(),
    addCatalogues(DIALOG_CATALOGUES),
    catalogues && addCatalogues(catalogues),
  ]).then(
    ([module]) => use(module),
    () => warn(t("learn.failed")),
  );
