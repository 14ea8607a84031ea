// Makes the compiled engine a smaller download.

import binaryen from "binaryen";

/**
 * Most of the gain is from sorting the functions by name, which puts the copies of each generic one
 * close enough for gzip to see that they are alike. The names are then left out.
 */
export function shrink(wasm: Uint8Array): Uint8Array {
  const module = binaryen.readBinary(wasm);
  binaryen.setOptimizeLevel(1);
  binaryen.setShrinkLevel(0);
  module.optimize();
  module.runPasses(["reorder-functions-by-name", "strip-producers", "strip-target-features"]);
  return module.emitBinary();
}
