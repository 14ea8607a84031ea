// Trims the font to what the page's own words use, which takes a third off it. Any other letter,
// as in a name, is drawn in the system's font.

import { readFile } from "node:fs/promises";
import type { Plugin } from "esbuild";
import subsetFont from "subset-font";

const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));
const CHARACTERS = `${ASCII}·×…±“”`;

export const trimFont: Plugin = {
  name: "trim-font",
  setup(build) {
    build.onLoad({ filter: /\.woff2$/ }, async ({ path }) => ({
      contents: await subsetFont(await readFile(path), CHARACTERS, { targetFormat: "woff2" }),
      loader: "file",
    }));
  },
};
