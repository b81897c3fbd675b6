/** Makes the wordings of a translation that need more than one template. */
import { fillIn } from "../../common/template.js";

/** @import { Phrase } from "./en.js" */

/** @type {(one: string, other: string) => Phrase} */
export const plural = (one, other) => (values) => fillIn(values.count === 1 ? one : other, values);

/**
 * Words an error by its code: "CODE.word" where it names a word, else "CODE", else "other".
 * "atMove" then adds the move at fault.
 * @type {(templates: Record<string, string>) => Phrase}
 */
export const refusals = (templates) => (error) => {
  const { code, word, moveNumber } = error;
  const template = (word && templates[`${code}.word`]) || templates[code] || templates.other;
  const cause = fillIn(template, error);
  return moveNumber ? fillIn(templates.atMove, { number: moveNumber, cause }) : cause;
};
