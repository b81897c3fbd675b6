/** Looks up the element's text. */
import { lookUp } from "../../common/template.js";
import english from "../locales/en.js";

/** @import { StringKey, Strings } from "../locales/en.js" */

/** @type {(strings: Strings, key: StringKey, values?: Record<string, any>) => string} */
export const say = (strings, key, values) => lookUp(strings, english, key, values);
