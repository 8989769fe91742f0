// The peer: libxml2, compiled to WebAssembly, with the official schema.

import schema from "../../web/node_modules/sitemap/schema/sitemap.xsd";
import { XmlDocument, XsdValidator } from "../../web/node_modules/libxml2-wasm";

const validator = XsdValidator.fromDoc(XmlDocument.fromString(schema));

/** The milliseconds to parse and validate the chosen file. It throws if the file is invalid. */
window.validate = async () => {
  const bytes = new Uint8Array(await document.querySelector("input").files[0].arrayBuffer());
  const start = performance.now();
  const parsed = XmlDocument.fromBuffer(bytes);
  validator.validate(parsed);
  const ms = performance.now() - start;
  parsed.dispose();
  return ms;
};
