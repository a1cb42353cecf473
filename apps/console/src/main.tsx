import { render } from "preact";
import { App } from "./shell/app.js";
import { followAddress } from "./state/route.js";
import { restoreTheme } from "./state/theme.js";
import { followToken } from "./state/token.js";

restoreTheme();
followToken();
followAddress();
render(<App />, document.body);
