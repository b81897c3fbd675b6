// The tag in JSX. Where React is not installed, TypeScript passes over the `declare module`.

// @ts-ignore: this fails in a project without React.
import type { DetailedHTMLProps, HTMLAttributes } from "react";
import type { SosBoard } from "./element.js";
import type { SosBoardEventMap } from "./events.js";

/** React 19 listens to a custom element's `sos-move` through the prop `onsos-move`. */
export type Listeners<Target, Events> = {
  [Type in keyof Events & string as `on${Type}`]?: (
    event: Events[Type] & { currentTarget: Target },
  ) => void;
};

type Mirrored = "game" | "seats" | "inks" | "controls" | "readonly" | "paused" | "coordinates";
type Scripted = "record" | "cursor" | "letter" | "names" | "marks" | "strings" | "storageKey";

/** What `<sos-board>` takes in JSX, beyond what every element does. */
export type SosBoardProps = Partial<Pick<SosBoard, Mirrored | Scripted>> & {
  seed?: number | string;
  "storage-key"?: string;
} & Listeners<SosBoard, SosBoardEventMap>;

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "sos-board": DetailedHTMLProps<HTMLAttributes<SosBoard>, SosBoard> & SosBoardProps;
    }
  }
}
