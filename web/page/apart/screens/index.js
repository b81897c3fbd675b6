// What the page loads when it first meets a game played apart.

import { adoptStyles } from "../../ui/dom.js";
import styles from "./apart.css";
import { installStanding } from "./standing.js";

export { openLink, resumeRoom } from "../rooms.js";
export { sendPosition } from "./links.js";
export { openStart } from "./start.js";

adoptStyles(styles);
installStanding();
