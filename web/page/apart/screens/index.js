// What the page loads when it first meets a game played apart.

import styles from "./apart.css";
import { installStanding } from "./standing.js";

export { openLink, resumeRoom } from "../rooms.js";
export { sendPosition } from "./links.js";
export { openStart } from "./start.js";

const sheet = new CSSStyleSheet();
sheet.replaceSync(styles);
document.adoptedStyleSheets.push(sheet);
installStanding();
