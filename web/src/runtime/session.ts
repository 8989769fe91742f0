// `sitemapcore.bridge.Session`, with its arguments and answers turned into plain data.

import type { PyodideAPI } from "pyodide";
import type { PyCallable, PyProxy } from "pyodide/ffi";
import type { Command, Language, Upload, View } from "../protocol";
import type { Handed, Question, Unzipped } from "./messages";

/** Declared here because only workers have it, and `tsc` checks this file with a window's types. */
declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

type Progress = (fraction: number) => void;

/** The worker's handle on the Python session that holds the open files. */
export class Session {
  private readonly session: PyProxy;
  private readonly toBytes: PyCallable;

  constructor(pyodide: PyodideAPI) {
    this.session = pyodide.pyimport("sitemapcore.bridge").Session();
    // This copies the bytes once. `toPy` would make a memoryview that has to be copied again.
    this.toBytes = pyodide.pyimport("operator").methodcaller("to_bytes");
  }

  apply(command: Command): void {
    if (command.type !== "open") this.session.apply(JSON.stringify(command));
    else this.session.open_text(command.file, command.name, command.text, command.role);
  }

  /** Checks for about that long, and returns the share that is done: exactly 1 at the end. */
  work(seconds: number): number {
    return this.session.work(seconds);
  }

  /** As JSON, which the page parses only if the results are still current. */
  results(view: View): string {
    return this.session.results(JSON.stringify(view));
  }

  answer(question: Question, language: Language, progress: Progress = () => {}): unknown {
    switch (question.type) {
      case "openBytes": {
        const data = this.toBytes(question.bytes);
        const unpacked = this.session.open_bytes(question.file, question.name, data, language);
        data.destroy();
        return plain(unpacked);
      }
      case "canRead":
        return read(question.blob) !== undefined;
      case "takeIn":
        return this.takeIn(question.uploads, language, progress);
      case "compareWith":
      case "readLists": {
        const { type, uploads } = question;
        const method = type === "readLists" ? "read_lists" : "compare_with";
        return plain(this.session[method](described(uploads), reader(uploads), language));
      }
      case "ask": {
        const asked = [question.query, JSON.stringify(question.question)];
        // Fixes can be as large as the file, and JSON would copy them in a heap that never shrinks.
        if (question.query === "fix") return plain(this.session.answer(...asked));
        return JSON.parse(this.session.ask(...asked));
      }
      case "export":
        return plain(this.session.export(JSON.stringify(question.request)));
    }
  }

  private takeIn(handed: Handed[], language: Language, progress: Progress): Unzipped {
    const kept: Unzipped["kept"] = [];
    const keep = (bytes: PyProxy) => handed.length + kept.push(bytes.toJs()) - 1;
    const answer = this.session.take_in(
      described(handed),
      reader(handed),
      keep,
      progress,
      language,
    );
    return { ...JSON.parse(answer), kept };
  }
}

function described(handed: Handed[]): string {
  const upload = ({ name, inFolder, blob }: Handed): Upload => ({
    name,
    inFolder,
    size: blob.size,
  });
  return JSON.stringify(handed.map(upload));
}

function read(blob: Blob): ArrayBuffer | undefined {
  try {
    return new FileReaderSync().readAsArrayBuffer(blob);
  } catch {
    return undefined;
  }
}

function reader(handed: Handed[]) {
  return (content: number, start: number, end: number) => {
    const { blob, buffer } = handed[content] as Handed;
    return buffer?.slice(start, end) ?? read(blob.slice(start, end));
  };
}

/** Converts a dictionary without JSON, which cannot carry bytes. */
function plain(dictionary: PyProxy): unknown {
  const value = dictionary.toJs({ dict_converter: Object.fromEntries });
  dictionary.destroy();
  return value;
}
