// `npm start`: sets up, then runs the built command.
import { setUp } from "./setup/goals.js";

setUp(["command"]);

// npm runs scripts at the root of the checkout, but the command belongs where the user typed it.
if (process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);
await import(new URL("../apps/cli/dist/yantra.js", import.meta.url).href);
