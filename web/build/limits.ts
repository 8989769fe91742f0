import { readFileSync } from "node:fs";
import { inWeb } from "./files";

/** A limit from `sitemapcore/limits.py`, as an expression that is valid JavaScript too. */
export function limit(name: string): string {
  const source = readFileSync(inWeb("../sitemapcore/limits.py"), "utf8");
  const expression = new RegExp(`^${name} = ([\\d_* ]+)$`, "m").exec(source)?.[1];
  if (!expression) throw new Error(`limits.py does not give ${name} as a number`);
  return String(new Function(`return ${expression}`)());
}
