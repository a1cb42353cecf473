import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { forEachUser, withProject } from "./support/project.js";
import { startRegistry } from "./support/registry.js";

const FLAGS = [
  ...["--headless", "--no-sandbox", "--disable-gpu", "--window-size=640,480"],
  // Chromium calls its makers at every start. This leaves it no address but those of loopback.
  "--no-proxy-server",
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
];

const FILES = {
  "index.html": `<p id="sum"></p><script src="add.js"></script><script>sum.append(add(40, 2))</script>`,
  "render.mjs": `
    import { spawn } from "node:child_process";
    import { readFile } from "node:fs";
    import { createServer } from "node:http";
    const server = createServer(({ url }, response) => readFile("." + url, (_, page) => response.end(page)));
    server.listen(0, "127.0.0.1", () => {
      const page = "http://127.0.0.1:" + server.address().port + "/index.html";
      spawn("chromium", [...${JSON.stringify(FLAGS)}, process.argv[2], page], { stdio: "inherit" })
        .on("exit", (code) => process.exit(code ?? 1));
    });`,
};

forEachUser((user) => {
  test("headless Chromium renders a page that is served inside the sandbox", async (context) => {
    const project = await withProject(context, user, ["chromium --version", "curl --version"]);
    const registry = await startRegistry();
    registry.routes.set("/add.js", "const add = (a, b) => a + b;");
    project.write(FILES);

    const [, page] = await project.run(
      [
        `curl --fail --remote-name ${registry.url}/add.js`,
        "node render.mjs --dump-dom",
        "node render.mjs --screenshot=page.png",
      ],
      { registry },
    );
    expect(page).toContain('<p id="sum">42</p>');
    const picture = readFileSync(`${project.ws}/page.png`);
    expect([picture.toString("latin1", 1, 4), picture.readUInt32BE(16)]).toEqual(["PNG", 640]);
  });
});
