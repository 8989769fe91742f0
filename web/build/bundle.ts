import { type BuildOptions, build } from "esbuild";
import { inWeb } from "./files";

export interface Bundle {
  code: string;
  /** The files that went into it, relative to `web/`. */
  inputs: string[];
}

/** Bundles a script or a style sheet. */
export async function bundle(entry: string, options: BuildOptions = {}): Promise<Bundle> {
  const { outputFiles, metafile } = await build({
    absWorkingDir: inWeb(""),
    entryPoints: [entry],
    ...options,
    bundle: true,
    minify: true,
    target: ["chrome119", "firefox121", "safari17.4"],
    loader: { ".xml": "text" },
    // Pyodide imports these only under Node.
    external: ["node:*", "ws"],
    metafile: true,
    write: false,
  });
  const code = outputFiles.map((file) => file.text).join("");
  return { code, inputs: Object.keys(metafile.inputs) };
}
