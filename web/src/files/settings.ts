// The options, which belong to the files that they were given for.

import type { RobotsFile } from "../protocol";

export interface Settings {
  url: string;
  crossSubmitted: boolean;
  robots: string;
  /** The file that robots.txt was opened from, and its text then. */
  robotsFile: RobotsFile | null;
}

export const NO_SETTINGS: Settings = {
  url: "",
  crossSubmitted: false,
  robots: "",
  robotsFile: null,
};

export interface SettingsPanel {
  settings: Settings;
  /** The panel is unfolded, so the user can see which options are set. */
  readonly isOpen: boolean;
}

export function areInUse({ url, crossSubmitted, robots }: Settings): boolean {
  return url !== "" || crossSubmitted || robots !== "";
}

/** The values in `all` of just those options that a change touches. */
export function counterpart(change: Partial<Settings>, all: Settings): Partial<Settings> {
  return Object.fromEntries(Object.entries(all).filter(([name]) => name in change));
}
