// Writes the built page as one HTML file. Usage: one-file.ts FILE

import { writeFile } from "node:fs/promises";
import { foldedPage } from "./fold.ts";

const file = process.argv[2];
if (!file) throw new Error("usage: one-file.ts FILE");
await writeFile(file, await foldedPage());
