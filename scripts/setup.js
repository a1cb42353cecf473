// `node scripts/setup.js [GOAL…]` installs and builds whatever those goals need and is out of date.
// It needs only Node and npm, and prints to stderr only.
//
//   command    the yantra command. The default
//   tools      every dependency: the compiler, the linter, the test runner, the vendors' SDKs
//   packages   both of those, and each library package with its types
//   peers      test/peers, the optional parts that the tests try
//   checkers   test/checkers, for `npm run check:packages`
import { setUp } from "./setup/goals.js";

const args = process.argv.slice(2);
const { npm_execpath = "", npm_command, _PACOTE_NO_PREPARE_: gitSource } = process.env;

if (args[0] !== "--prepare") setUp(args.length > 0 ? args : ["command"]);
// pnpm runs `prepare` at the end of each install, ours included.
else if (!/pnpm[^/]*$/.test(npm_execpath)) {
  // A tarball holds only the bundle, and gets its own SQLite wherever it is installed.
  setUp([npm_command === "pack" || gitSource ? "bundle" : "command"]);
}
