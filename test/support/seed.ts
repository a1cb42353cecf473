import fc from "fast-check";

// Every run tries the same cases. To explore others: SEED=7 npm test
fc.configureGlobal({ seed: Number(process.env.SEED ?? 1) });
