import { t } from "../ui/i18n.js";
import { warn } from "../ui/notices.js";

/**
 * A part of the page that is fetched when it is first used.
 * @template Module
 * @param {() => Promise<Module>} load
 * @returns {(use: (module: Module) => unknown) => Promise<unknown>} warns if it cannot be fetched
 */
export const onDemand = (load) => (use) => load().then(use, () => warn(t("learn.failed")));
