// What a call costs when its tool does nothing.
import assert from "node:assert/strict";
import { tool } from "@langchain/core/tools";
import { createSupervisor } from "@yantra/operator/internal-supervisor";
import { createRegistry, createRuntime, defineTool, openJournal } from "@yantra/runtime";
import * as z from "zod";
import { race } from "../figures.js";

const CALLS = 500;

/**
 * @param {string} workspace
 * @param {boolean} isSupervised
 * @returns {{ registry: import("@yantra/runtime").Registry, close(): Promise<unknown> }}
 */
function openJournalled(workspace, isSupervised) {
  const folder = `${workspace}-${isSupervised}`;
  const journal = openJournal({ workspace, folder });
  const supervisor = isSupervised
    ? createSupervisor({ folder: `${folder}/live`, waitMs: 0 })
    : undefined;
  const registry = createRegistry({ workspace, observers: [journal.observer], supervisor });
  return { registry, close: () => Promise.all([journal.close(), supervisor?.close()]) };
}

/**
 * @param {string} scratch
 * @returns {Promise<import("../figures.js").Row[]>}
 */
export async function run(scratch) {
  process.env.XDG_STATE_HOME = `${scratch}-state`;
  const [name, description, input] = [
    "echo",
    "Gives back its text.",
    z.object({ text: z.string() }),
  ];
  const echo = defineTool({
    name,
    description,
    input,
    safetyTier: "read_only",
    timeoutMs: 1000,
    execute: ({ text }) => text,
  });
  const theirs = tool(({ text }) => text, { name, description, schema: input });
  const bare = createRegistry({ workspace: scratch });
  bare.register(echo);
  const { registry, close } = await createRuntime({ workspace: scratch, tools: [echo] });

  const [watched, unwatched] = [true, false].map((it) => openJournalled(scratch, it));
  for (const it of [watched, unwatched]) it?.registry.register(echo);

  const calls = [
    async () => Object(await bare.execute(name, { text: "a" })).output,
    async () => Object(await registry.execute(name, { text: "a" })).output,
    () => theirs.invoke({ text: "a" }),
    ...[watched, unwatched].map(
      (it) => async () => Object(await it?.registry.execute(name, { text: "a" })).output,
    ),
  ];
  const times = await race(
    Array.from({ length: 101 }),
    calls.map((call) => async () => {
      for (let done = 0; done < CALLS; done++) assert.equal(await call(), "a");
    }),
  ).finally(() => Promise.all([close(), watched?.close(), unwatched?.close()]));
  const [ours = 0, recorded = 0, peer = 0, shown = 0, hidden = 0] = times.map(
    (ms) => (ms * 1000) / CALLS,
  );
  return [
    {
      label: "A no-op through the registry, beside LangChain's tool.invoke (µs)",
      ours,
      peer,
    },
    { label: "The same, written to the journal too (µs)", ours: recorded, peer },
    {
      label: "A journalled no-op that a console could see, beside one that none could (µs)",
      ours: shown,
      peer: hidden,
    },
  ];
}
