// The tag in JSX. Where React is not installed, TypeScript passes over the `declare module`.

// @ts-ignore: this fails in a project without React.
import type { DetailedHTMLProps, HTMLAttributes } from "react";
import type { SosBoardEventMap } from "../board/index.js";
import type { Listeners } from "../board/jsx.js";
import type { SosPuzzle } from "./element.js";
import type { SosPuzzleEventMap } from "./events.js";

/** What `<sos-puzzle>` takes in JSX, beyond what every element does. */
export type SosPuzzleProps = Partial<Pick<SosPuzzle, "game" | "marks" | "strings">> & {
  goal?: number | string;
  "one-move"?: boolean;
  drill?: boolean;
} & Listeners<SosPuzzle, SosPuzzleEventMap & Pick<SosBoardEventMap, "sos-error">>;

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "sos-puzzle": DetailedHTMLProps<HTMLAttributes<SosPuzzle>, SosPuzzle> & SosPuzzleProps;
    }
  }
}
