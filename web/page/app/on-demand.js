import { addCatalogues, t } from "../ui/i18n.js";
import { warn } from "../ui/notices.js";

/**
 * A part of the page that is fetched, with its text, when it is first used.
 * @template Module
 * @param {() => Promise<Module>} load
 * @param {import("../ui/i18n.js").Loaders} [catalogues]
 * @returns {(use: (module: Module) => unknown) => Promise<unknown>} warns if it cannot be fetched
 */
export const onDemand = (load, catalogues) => (use) =>
  Promise.all([load(), catalogues && addCatalogues(catalogues)]).then(
    ([module]) => use(module),
    () => warn(t("learn.failed")),
  );
