// Compiles src/kernel to WebAssembly, and writes it as a module that any bundler or host can load.
import { writeFileSync } from "node:fs";
import asc from "assemblyscript/asc";
import binaryen from "assemblyscript/binaryen";
import { SUMS_END } from "../src/kernel/layout.ts";

const OUT = "src/values/kernel-binary.ts";
const PAGE = 65536;
/** V8 does not inline WebAssembly, so functions of up to so many nodes are inlined here. */
const INLINED_SIZE = 90;
/** Function names make a profile readable. */
const keepsNames = process.argv.includes("--names");

let compiled: Uint8Array = new Uint8Array();
const { error } = await asc.main(
  [
    ...["src/kernel/index.ts", "--outFile", "kernel.wasm", "--runtime", "stub", "--use", "abort="],
    ...["--optimizeLevel", "3", "--noAssert", "--lowMemoryLimit", "0", "--memoryBase", "1024"],
    ...["--initialMemory", `${SUMS_END / PAGE + 64}`, "--enable", "simd"],
    ...(keepsNames ? ["--debug"] : []),
  ],
  {
    stderr: process.stderr,
    writeFile(_, contents) {
      if (typeof contents !== "string") compiled = contents;
    },
  },
);
if (error) process.exit(1);

const module = binaryen.readBinary(compiled);
const { Features } = binaryen;
module.setFeatures(
  Features.MutableGlobals |
    Features.SignExt |
    Features.BulkMemory |
    Features.BulkMemoryOpt |
    Features.NontrappingFPToInt |
    Features.SIMD128,
);
binaryen.setOptimizeLevel(3);
binaryen.setShrinkLevel(0);
binaryen.setDebugInfo(keepsNames);
// No address wraps around, so constant offsets can be folded into loads.
binaryen.setLowMemoryUnused(true);
binaryen.setAlwaysInlineMaxSize(INLINED_SIZE);
module.optimize();
const text = Buffer.from(module.emitBinary()).toString("base64");
writeFileSync(
  OUT,
  `// Written by \`npm run kernel\`.\nexport const KERNEL_BINARY: string =\n  "${text}";\n`,
);
