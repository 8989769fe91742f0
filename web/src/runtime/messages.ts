// What the page and its worker say to each other.

import type { Command, Export, Intake, Queries, View } from "../protocol";

export type Stage = "download" | "unpack" | "python" | "install";

/** The worker's first messages: each file that Python starts from, packed, and then null. */
export type Delivery = { name: string; pieces: string[] } | null;

export interface Content {
  name: string;
  blob: Blob;
}

/** A file that was picked or dropped. The worker reads only as much of it as the core asks for. */
export interface Handed extends Content {
  inFolder: boolean;
  /** All of it, for a worker that cannot read a blob. */
  buffer?: ArrayBuffer;
}

/** An `Intake`, with the files that came out of zips. */
export interface Unzipped extends Intake {
  kept: Uint8Array<ArrayBuffer>[];
}

/** An `Intake`, with the files themselves in place of their numbers. */
export interface Gathered extends Omit<Intake, "sitemaps"> {
  sitemaps: Content[];
}

/** Each question gets one reply, in the order of asking. */
export type Question =
  | { type: "openBytes"; file: number; name: string; bytes: Uint8Array }
  | { type: "canRead"; blob: Blob }
  | { type: "takeIn"; uploads: Handed[] }
  | { type: "compareWith" | "readLists"; uploads: Handed[] }
  | { type: "ask"; query: keyof Queries; question: unknown }
  | { type: "export"; request: Export };

export type Call = Command | Question;

export function isQuestion(call: Call): call is Question {
  const withFiles = ["openBytes", "canRead", "takeIn", "compareWith", "readLists"];
  return [...withFiles, "ask", "export"].includes(call.type);
}

/** The calls of one tick. `version` counts the changes of text, options and view up to its end. */
export interface Batch {
  calls: Call[];
  view: View | null;
  version: number;
}

export type FromWorker =
  | { type: "startup"; stage: Stage }
  | { type: "started" }
  | { type: "progress"; fraction: number }
  | { type: "results"; version: number; json: string }
  | { type: "reply"; value: unknown }
  | { type: "failure"; reason: string };
