// Serves web/dist/ on loopback. Usage: serve.ts [PORT]

import { DIST, host } from "./dist.ts";

const port = process.argv[2] ?? "8080";
try {
  const { url } = await host(DIST, Number(port));
  console.log(`Serving ${url} (Ctrl-C stops)`);
} catch (error) {
  console.error(`Cannot serve on port ${port}: ${(error as Error).message}`);
  console.error("Choose another with: web/serve PORT");
  process.exitCode = 2;
}
