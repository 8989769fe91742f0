// Fills `index.html` in.

import { createHash } from "node:crypto";

export interface Parts {
  /** The English catalogue, for the elements with `data-text`. */
  texts: Record<string, string[]>;
  early: string;
  styles: string;
  wording: string;
  script: string;
  payload: string;
  licences: string;
}

export function fillTemplate(template: string, parts: Parts): string {
  let page = withTexts(template, parts.texts);
  page = fill(page, "early", scriptElement(parts.early));
  page = fill(page, "styles", `<style>${parts.styles}</style>`);
  page = fill(page, "wording", scriptElement(parts.wording));
  page = fill(page, "licences", escapeHtml(parts.licences));
  page = fill(page, "script", `${scriptElement(parts.script)}\n${parts.payload}`);
  return fill(page, "policy", policy(page));
}

/**
 * Wraps code in a script element. esbuild escapes `</script`, but a `<script` after `<!--` would
 * hide the element's end too.
 */
function scriptElement(code: string): string {
  return `<script>${code.replaceAll("<!--", "\\x3C!--")}</script>`;
}

function fill(page: string, slot: string, markup: string): string {
  const comment = `<!-- ${slot} -->`;
  if (!page.includes(comment)) throw new Error(`index.html lacks ${comment}`);
  return page.replace(comment, () => markup);
}

function withTexts(template: string, texts: Parts["texts"]): string {
  return template.replace(/(<[^<>]*\sdata-text="([^"]*)"[^<>]*>)[^<]*/g, (_, tag, key) => {
    const text = texts[key]?.[0];
    if (!text) throw new Error(`The English catalogue lacks ${key}, which index.html uses`);
    return tag + escapeHtml(text);
  });
}

/** The Content-Security-Policy. It allows no network source, so no text can leave the tab. */
function policy(page: string): string {
  const hashes = [...page.matchAll(/<script(?![^>]*data-payload)[^>]*>(.*?)<\/script>/gs)].map(
    ([, code = ""]) => `'sha256-${createHash("sha256").update(code).digest("base64")}'`,
  );
  const directives = [
    "default-src 'none'",
    // The worker evaluates Pyodide's script and WebAssembly, which it gets from the payload.
    `script-src ${hashes.join(" ")} 'unsafe-eval'`,
    "worker-src data:",
    // CodeMirror writes its own styles.
    "style-src 'unsafe-inline'",
    "img-src data:",
    "connect-src 'none'",
    "form-action 'none'",
    "base-uri 'none'",
  ];
  return `<meta http-equiv="Content-Security-Policy" content="${directives.join("; ")}">`;
}

function escapeHtml(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}
