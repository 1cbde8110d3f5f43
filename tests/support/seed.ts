import fc from 'fast-check';

// One seed, so that a failure repeats. SEED=… RUNS=… npm test explores further.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 1983), numRuns: Number(process.env.RUNS ?? 200) });
