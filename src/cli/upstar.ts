#!/usr/bin/env node
import { needsRestart, restart } from "../node/address-space.ts";
import { loadCompiled } from "../node/code-cache.ts";
import { startOf } from "./start.ts";

const args = process.argv.slice(2);
const supervise = async (): Promise<void> => (await import("./supervisor.ts")).supervise(args);

const start = startOf(args);
if (needsRestart()) restart();
else if (start === "supervised") await supervise();
else {
  const { startProgram } =
    start === "quick"
      ? loadCompiled<typeof import("./quick.ts")>(new URL("./quick.cjs", import.meta.url))
      : await import("./program.ts");
  startProgram(args, { supervise });
}
