import { expect, test } from "vitest";
import { showControls } from "./show-controls.js";

test("spells out escape, C1 and direction controls, and keeps ordinary text", () => {
  expect(showControls("é\t\u001b[2J\u009b\u202e\r\n")).toBe("é\t\\u001b[2J\\u009b\\u202e\\r\n");
  expect(showControls("a\nb", { oneLine: true })).toBe("a\\nb");
});
