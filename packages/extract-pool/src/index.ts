export { type Fault, faultOf, type Outcome } from "@kie/extract";
export { createRunner, type Runner } from "./create-runner.ts";
export { openMemory } from "./open-memory.ts";
export { machineMegabytes, openPool, type Pool, type PoolOptions, roomForProcesses } from "./open-pool.ts";
export { documentsOf, type RunAllOptions, runAll } from "./run-all.ts";
export type { Done, Picture, Reply, Task, Unpacked } from "./task.ts";
