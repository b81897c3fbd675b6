// What the page loads when it first meets a game played apart.

import { adoptStyles } from "../../ui/dom.js";
import styles from "./apart.css";
import { installStanding } from "./standing.js";

export { openLink, openRoom } from "../rooms.js";
export { listRooms, removeRoom } from "../store.js";
export { openStart } from "./start.js";

adoptStyles(styles);
installStanding();
