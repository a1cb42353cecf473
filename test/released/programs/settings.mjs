import { loadConfig } from "@yantra/config";

console.log(JSON.stringify((await loadConfig({ workspace: ".", file: process.argv[2] })).settings));
