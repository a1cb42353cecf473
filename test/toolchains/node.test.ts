import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import { expect, test } from "vitest";
import { forEachUser, needInstalled, withProject } from "./support/project.js";
import { ADDRESS, startRegistry, tarball } from "./support/registry.js";

const FILES = {
  "package.json": JSON.stringify({
    name: "answer",
    type: "module",
    scripts: { build: "tsx build.ts", test: "tsx --test --test-reporter=tap answer.test.ts" },
  }),
  "build.ts": `
    import { writeFileSync } from "node:fs";
    const answer: number = 42;
    writeFileSync("answer.js", "export default " + answer);`,
  "answer.test.ts": `
    import { equal } from "node:assert/strict";
    import { test } from "node:test";
    import answer from "./answer.js";
    test("is known", (): void => equal(answer, 42));`,
};

/** Offers every package that npm has installed in `folder`. */
function addPackages({ routes, url }, folder) {
  const lock = JSON.parse(readFileSync(`${folder}/node_modules/.package-lock.json`, "utf8"));
  for (const path of Object.keys(lock.packages).map((it) => `${folder}/${it}`)) {
    const manifest = JSON.parse(readFileSync(`${path}/package.json`, "utf8"));
    const { name, version } = manifest;
    const file = `/${name}/-/${basename(name)}-${version}.tgz`;
    const versions = { [version]: { ...manifest, dist: { tarball: url + file } } };
    routes.set(`/${name}`, JSON.stringify({ name, versions, "dist-tags": { latest: version } }));
    routes.set(file, () => tarball(dirname(path), basename(path)));
  }
}

function makeCertificate(folder) {
  const [key, cert] = [`${folder}/key.pem`, `${folder}/cert.pem`];
  const request = `req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:${ADDRESS}`;
  execFileSync("openssl", [...request.split(" "), "-keyout", key, "-out", cert], { stdio: "pipe" });
  return { file: cert, key: readFileSync(key), cert: readFileSync(cert) };
}

forEachUser((user) => {
  test.for(["npm", "pnpm"])(
    "%s installs tsx, which builds and runs tests",
    async (npm, context) => {
      const packages = needInstalled(context, "tarballs");
      const project = await withProject(context, user, [`${npm} --version`]);
      const registry = await startRegistry();
      addPackages(registry, packages);
      project.write({ ...FILES, ".npmrc": `registry=${registry.url}/\n` });

      const [, , tested] = await project.run(
        [`${npm} add --save-dev tsx`, `${npm} run build`, `${npm} test`],
        { registry },
      );
      expect(registry.served).toContainEqual(expect.stringMatching(/^\/tsx\/.*\.tgz$/));
      expect(tested).toContain("# pass 1\n");
    },
  );

  test.for(["http", "https"])("Node's fetch uses the proxy for %s", async (scheme, context) => {
    const project = await withProject(context, user, ["openssl version"]);
    const certificate = makeCertificate(project.root);
    const registry = await startRegistry({ tls: scheme === "https" && certificate });
    registry.routes.set("/answer", "forty-two");
    project.write({
      "fetch.mjs": `console.log(await (await fetch("${registry.url}/answer")).text());`,
      // Were there a direct way, no test here would show that a program uses the proxy.
      "direct.mjs": `
        import { connect } from "node:net";
        const socket = connect(${new URL(registry.url).port}, "${ADDRESS}", () => socket.destroy());
        socket.on("error", ({ code }) => console.log(code));`,
    });

    const [fetched, direct] = await project.run(["node fetch.mjs", "node direct.mjs"], {
      registry,
      variables: { NODE_EXTRA_CA_CERTS: certificate.file },
    });
    expect(fetched).toContain("stdout:\nforty-two\n");
    expect(direct).toContain("ECONNREFUSED");
  });
});
