export default {
  apiVersion: 1,
  name: "notes",
  tools: async ({ file }) => [
    {
      apiVersion: 1,
      name: "add_note",
      description: "Add a note.",
      parameters: { type: "object", properties: { text: { type: "string" } }, required: ["text"] },
      safetyTier: "side_effecting",
      timeoutMs: 30_000,
      effects: () => [{ kind: "write", path: file }],
      execute: async ({ text }, { files }) => (await files.write(file, text)).path,
    },
  ],
};
