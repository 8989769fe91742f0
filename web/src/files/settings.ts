// The options, which belong to the files that they were given for.

export interface Settings {
  url: string;
  crossSubmitted: boolean;
  /** Rules that were pasted. A robots.txt that came as a file is among the open files. */
  robots: string;
}

export const NO_SETTINGS: Settings = {
  url: "",
  crossSubmitted: false,
  robots: "",
};

export interface SettingsPanel {
  settings: Settings;
}

export function areInUse({ url, crossSubmitted, robots }: Settings): boolean {
  return url !== "" || crossSubmitted || robots !== "";
}

/** The values in `all` of just those options that a change touches. */
export function counterpart(change: Partial<Settings>, all: Settings): Partial<Settings> {
  return Object.fromEntries(Object.entries(all).filter(([name]) => name in change));
}
