// The options, which belong to the files that they were given for.

import type { HostName } from "../protocol";

/** A host's rules or a recording that came without a sitemap, as the core has read it. */
export interface Extra {
  name: string;
  build: string;
}

export interface Settings {
  url: string;
  crossSubmitted: boolean;
  /** Rules that were pasted. A robots.txt that came as a file is among the open files. */
  robots: string;
  host: HostName | null;
  extras: Extra[];
}

export const NO_SETTINGS: Settings = {
  url: "",
  crossSubmitted: false,
  robots: "",
  host: null,
  extras: [],
};

export interface SettingsPanel {
  settings: Settings;
}

export function areInUse({ url, crossSubmitted, robots, host, extras }: Settings): boolean {
  return url !== "" || crossSubmitted || robots !== "" || host !== null || extras.length > 0;
}

/** The values in `all` of just those options that a change touches. */
export function counterpart(change: Partial<Settings>, all: Settings): Partial<Settings> {
  return Object.fromEntries(Object.entries(all).filter(([name]) => name in change));
}
