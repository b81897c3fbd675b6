// A guide is whole without this, which gives it the theme that was chosen in the game.

import { readSettings } from "../page/store/settings.js";

document.documentElement.dataset.theme = readSettings().theme;
