import { t } from "../ui/i18n.js";
import { warn } from "../ui/notices.js";

/**
 * A part of the page that is fetched when it is first used.
 * @template Module
 * @param {() => Promise<Module>} load
 * @returns {<Result>(use: (module: Module) => Result | Promise<Result>) => Promise<Result | undefined>}
 *   warns, and gives nothing, if it cannot be fetched
 */
export const onDemand = (load) => (use) => load().then(use, () => void warn(t("learn.failed")));
