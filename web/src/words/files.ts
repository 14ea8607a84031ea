// The files of a build that belong to one language.

export interface Language {
  tag: string;
  /** What it calls itself. */
  name: string;
  /** The names of its catalogue and of its manifest. */
  words: string;
  manifest: string;
}

/** The tag in a name such as `app.de.webmanifest`. Files for every visitor have none. */
export function languageOf(name: string): string | undefined {
  return /\.([a-z]+)\.\w+$/.exec(name)?.[1];
}

/** Those of these files that a visitor with this language needs. */
export function filesFor(tag: string, names: string[]): string[] {
  return names.filter((name) => (languageOf(name) ?? tag) === tag);
}
