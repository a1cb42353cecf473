import { mkdirSync, symlinkSync } from "node:fs";
import { text } from "node:stream/consumers";
import { findProgram } from "@yantra/process/internal";
import { expect, test } from "vitest";
import { makeFolders } from "#support/folders";
import { needSandbox } from "#support/sandbox";
import { launch } from "./launch.js";
import { seccompFilter } from "./seccomp.js";

test.for([
  ["the folder itself", (path) => mkdirSync(path), "ran\n"],
  ["a link by then", (path) => symlinkSync("../ws-other", path), ""],
])(
  "where what is to be mounted is %s, the command prints %j",
  async ([, make, printed], context) => {
    await needSandbox(context);
    const path = `${makeFolders().ws}/sp ace`;
    make(path);
    const { child, ended } = launch({
      programs: { bwrap: findProgram("bwrap", "/"), nsenter: "", canDisableUserns: false },
      filter: seccompFilter(false),
      mountArguments: ["--ro-bind", "/", "/", "--bind", path, path],
      exposed: [{ path, access: "write" }],
      argv: ["/bin/echo", "ran"],
      env: {},
    });
    const [output] = await Promise.all([text(child.stdout), ended]);
    expect(output).toBe(printed);
  },
);
