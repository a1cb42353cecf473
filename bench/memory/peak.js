// `node peak.js FILE QUERY…`: prints the peak memory, in MB, of a process that searches that store.

import { openMemoryStore } from "@yantra/memory";
import { peakMegabytes } from "../figures.js";
import { embedderOf, noiseVector } from "./stand-ins.js";

const [path = "", ...queries] = process.argv.slice(2);
const store = await openMemoryStore({ path, embedder: embedderOf(noiseVector) });
for (const query of queries) await store.search(query, { topK: 10 });
console.log(peakMegabytes(process.pid));
