// Prints what Netlify's or Vercel's libraries make of some addresses.
// Usage: node libraries.mjs netlify|vercel < {"folder": ..., "addresses": [...]} on each line

import { existsSync, readFileSync, statSync } from "node:fs";
import { createInterface } from "node:readline";
import { parseAllRedirects } from "@netlify/redirect-parser";
import { getTransformedRoutes } from "@vercel/routing-utils";
import redirector from "netlify-redirector";

const isFile = (path) => existsSync(path) && statSync(path).isFile();

/** Gives the first rule that matches. The libraries know nothing of files. */
async function netlify(folder) {
  const { redirects } = await parseAllRedirects({
    redirectsFiles: [`${folder}/_redirects`],
    netlifyConfigPath: `${folder}/netlify.toml`,
    minimal: false,
  });
  const rules = redirects.map(({ from, query, ...rule }) => ({ ...rule, origin: from, params: query }));
  const matcher = await redirector.parseJSON(JSON.stringify(rules), {});
  return (url) => {
    const rule = matcher.match({
      scheme: url.protocol.slice(0, -1),
      host: url.host,
      path: url.pathname,
      query: url.search.slice(1),
      headers: {},
      cookieValues: {},
      getHeader: () => "",
      getCookie: () => "",
    });
    return rule?.to ? { to: rule.to, status: rule.status, force: rule.force } : null;
  };
}

/** The library turns the settings into routes with regular expressions, which are run here. */
function vercel(folder) {
  const settings = JSON.parse(readFileSync(`${folder}/vercel.json`, "utf8"));
  const { routes, error } = getTransformedRoutes(settings);
  if (error) throw new Error(error.message);

  const fileAt = (path) => {
    const stem = decodeURIComponent(path).replace(/\/$/, "");
    const names = settings.cleanUrls ? [`${stem}.html`] : [];
    if (!(settings.cleanUrls && stem.endsWith(".html"))) names.unshift(stem);
    return [...names, `${stem}/index.html`].find((name) => isFile(folder + name))?.slice(1);
  };
  const holds = ({ type, key, value }, url, groups) => {
    const text = { host: url.host, query: url.searchParams.get(key) }[type] ?? null;
    const match = text === null ? null : new RegExp(`^(?:${value ?? ".*"})$`).exec(text);
    if (match) Object.assign(groups, { [key ?? "host"]: text }, match.groups);
    return match;
  };
  return (url) => {
    let [path, robots] = [url.pathname, ""];
    for (const route of routes ?? []) {
      if (route.handle && fileAt(path)) break;
      const groups = route.src && new RegExp(route.src).exec(path);
      if (!groups || route.has?.some((item) => !holds(item, url, groups))) continue;
      if (route.missing?.some((item) => holds(item, url, {}))) continue;
      const fill = (text) => text.replace(/\$(\d+|\w+)/g, (_, name) => groups[name] ?? "");
      if (route.headers?.Location) return { to: fill(route.headers.Location), status: route.status };
      robots = route.headers?.["X-Robots-Tag"] ?? robots;
      if (route.dest) path = fill(route.dest).split(/[?#]/)[0];
      if (route.dest ? fileAt(path) : !route.continue) break;
    }
    return { file: fileAt(path) ?? "", robots };
  };
}

for await (const line of createInterface({ input: process.stdin })) {
  const { folder, addresses } = JSON.parse(line);
  const answer = await { netlify, vercel }[process.argv[2]](folder);
  console.log(JSON.stringify(addresses.map((address) => answer(new URL(address)))));
}
