// `node scripts/console-screenshot.js`: makes docs/guides/console.png again, from real calls in a small project.
// It needs `npm run build`, and chromium on PATH.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import sharp from "sharp";
import { launchChromium, startConsole, YANTRA } from "../test/support/browser.js";
import { root } from "./setup/steps.js";

const TOTAL = `import { shippingFor } from "./shipping.js";

export function totalOf(cart, coupon) {
  const goods = cart.items.reduce((sum, item) => sum + item.price, 0);
  const discount = coupon ? goods * coupon.rate : 0;
  return goods - discount + shippingFor(cart);
}
`;
const TEST = `import assert from "node:assert/strict";
import test from "node:test";
import { totalOf } from "../src/total.js";

test("counts each copy", () => assert.equal(totalOf({ items: [{ price: 900, quantity: 2 }] }), 2150));
`;
const FILES = {
  "config/yantra/config.toml":
    '[tools.shell]\nask = ["git push"]\n[policy.paths]\ndeny = [".env"]\n',
  "bookshop/.env": "STRIPE_KEY=example\n",
  "bookshop/package.json": JSON.stringify({
    type: "module",
    scripts: { test: "node --test", dev: "node serve.js" },
  }),
  "bookshop/serve.js": 'console.log("Listening on port 3000"); setInterval(() => {}, 1000);\n',
  "bookshop/src/shipping.js": "export const shippingFor = () => 350;\n",
  "bookshop/src/total.js": TOTAL,
  "bookshop/README.md": "# Bookshop\n",
};

const scratch = mkdtempSync(join(tmpdir(), "yantra-screenshot-"));
for (const [name, text] of Object.entries(FILES)) {
  mkdirSync(dirname(join(scratch, name)), { recursive: true });
  writeFileSync(join(scratch, name), text);
}
const place = {
  cwd: join(scratch, "bookshop"),
  env: {
    PATH: process.env.PATH,
    HOME: join(scratch, "home"),
    XDG_CONFIG_HOME: join(scratch, "config"),
  },
};
/** @type {{ kill(): unknown, ended: Promise<unknown> }[]} */
const turns = [];

/**
 * @param {string} session
 * @param {[name: string, input: object][]} calls
 * @returns {Promise<unknown>} Resolves once the last call has ended.
 */
function turn(session, calls) {
  const child = spawn(process.execPath, [YANTRA, "--session", session, "batch", "-"], {
    ...place,
    stdio: ["pipe", "ignore", "ignore"],
  });
  child.stdin.end(JSON.stringify(calls.map(([name, input]) => ({ name, input }))));
  const ended = once(child, "close");
  turns.push({ kill: () => child.kill(), ended });
  return ended;
}

const [server, browser] = await Promise.all([startConsole(place), launchChromium()]);
try {
  const page = await browser.newPage({
    viewport: { width: 1400, height: 840 },
    deviceScaleFactor: 1.5,
    locale: "en-GB",
  });
  await page.goto(server.url);
  await turn("update-readme", [
    ["read_file", { path: "README.md" }],
    ["write_file", { path: "README.md", content: "# Bookshop\n\nRun `npm run dev`.\n" }],
  ]);
  const edits = [
    { old_text: "sum + item.price, 0", new_text: "sum + item.price * item.quantity, 0" },
    { old_text: "goods * coupon.rate", new_text: "Math.round(goods * coupon.rate)" },
  ];
  await turn("fix-cart-total", [
    ["grep", { pattern: "totalOf", path: "src" }],
    ["read_file", { path: ".env" }],
    ["read_file", { path: "src/total.js" }],
    ["write_file", { path: "test/total.test.js", content: TEST }],
    ["edit_file", { path: "src/total.js", edits }],
    ["shell_exec", { command: "npm test" }],
  ]);
  void turn("update-readme", [["shell_exec", { command: "npm run dev" }]]);
  await page.getByText("Listening on port").waitFor();
  void turn("fix-cart-total", [["shell_exec", { command: "git push origin fix-cart-total" }]]);
  await page.getByRole("link", { name: "edit_file" }).click();
  await page.getByRole("button", { name: "Allow once" }).click({ trial: true });
  await page.mouse.move(0, 0);
  await sharp(await page.screenshot())
    .png({ palette: true, dither: 0 })
    .toFile(join(root, "docs/guides/console.png"));
} finally {
  for (const { kill } of turns) kill();
  await Promise.all([browser.close(), server.stop(), ...turns.map(({ ended }) => ended)]);
  rmSync(scratch, { recursive: true, force: true });
}
