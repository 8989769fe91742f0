/** The bundle of `worker.ts`, which the build puts in. */
declare const WORKER_SOURCE: string;
