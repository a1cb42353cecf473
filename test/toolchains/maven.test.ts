import { cpSync, existsSync } from "node:fs";
import { expect, test } from "vitest";
import { forEachUser, needInstalled, withProject } from "./support/project.js";
import { asCompanyProxy, FORWARDED, startRegistry } from "./support/registry.js";

const settings = (url) => `
  <settings>
    <mirrors>
      <mirror><id>loopback</id><mirrorOf>*</mirrorOf><url>${url}</url></mirror>
    </mirrors>
  </settings>`;

const MVN = "mvn --batch-mode --no-transfer-progress --settings settings.xml";

async function withMaven(context, user) {
  const jars = needInstalled(context, "jars");
  const project = await withProject(context, user, ["mvn --version"]);
  const registry = await startRegistry({ address: FORWARDED });
  registry.addFolder("", `${jars}/repository`);
  cpSync(new URL("maven", import.meta.url), project.ws, { recursive: true });
  return { project, registry };
}

forEachUser((user) => {
  test("Maven fetches its plugins and JUnit, runs tests and builds a jar", async (context) => {
    const { project, registry } = await withMaven(context, user);
    project.write({ "settings.xml": settings(registry.url) });

    const [built] = await project.run([`${MVN} package`], { registry });
    expect(registry.served).toContain("/junit/junit/4.13.2/junit-4.13.2.jar");
    expect(built).toContain("Tests run: 1, Failures: 0, Errors: 0, Skipped: 0");
    expect(existsSync(`${project.ws}/target/answer-1.0.jar`)).toBe(true);
  });

  test("Maven uses the proxy for a repository that has a name", async (context) => {
    const { project, registry } = await withMaven(context, user);
    project.write({ "settings.xml": settings("http://maven.test") });

    await project.run([`${MVN} process-resources`], asCompanyProxy(registry));
    expect(registry.served).toContainEqual(expect.stringMatching(/resources-plugin.*\.jar$/));
  });
});
