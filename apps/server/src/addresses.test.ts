import { expect, test } from "vitest";
import { createAddressCheck, parseListen } from "./addresses.js";

const settings = { allowed_hosts: ["Tools.example"], allowed_origins: ["https://app.example"] };

test.each([
  ["127.0.0.1", "localhost:7700", undefined, true],
  ["127.0.0.1", "[::1]:7700", "http://[::1]:7700", true],
  ["127.0.0.1", "tools.example", "https://app.example", true],
  ["127.0.0.1", "evil.example:7700", "http://evil.example:7700", false],
  ["127.0.0.1", "127.0.0.1.evil.example", undefined, false],
  ["127.0.0.1", "evil.example@localhost", undefined, false],
  ["127.0.0.1", "192.0.2.1", undefined, false],
  ["127.0.0.1", undefined, undefined, false],
  ["127.0.0.1", "localhost:7700", "http://localhost:3000", false],
  ["127.0.0.1", "localhost:7700", "null", false],
  ["0.0.0.0", "192.0.2.1:7700", undefined, true],
  ["0.0.0.0", "evil.example", undefined, false],
])("on %s, Host %s with Origin %s passes: %s", (listening, host, origin, passes) => {
  expect(createAddressCheck(listening, settings)(host, origin) === undefined).toBe(passes);
});

test("an address with no host is loopback, and a bad one or a bad setting is refused", () => {
  expect([":80", "80", "[::1]:0"].map(parseListen)).toEqual([
    { host: "127.0.0.1", port: 80 },
    { host: "127.0.0.1", port: 80 },
    { host: "::1", port: 0 },
  ]);
  for (const text of ["localhost", "a:65536", "http://a:1"])
    expect(() => parseListen(text)).toThrow("is not HOST:PORT");
  expect(() => createAddressCheck("::1", { ...settings, allowed_origins: ["*"] })).toThrow(
    "is not an origin",
  );
});
