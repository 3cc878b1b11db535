// Imports point down the list of layers, never up, and only the top ones may use Node's modules.
import { readdirSync, readFileSync } from "node:fs";
import { builtinModules } from "node:module";
import { posix } from "node:path";
import ts from "typescript";

/** Lowest first. Folders of one layer may use each other. */
const LAYERS = [
  ["kernel"],
  ["support"],
  ["values"],
  ["theory", "impartial", "misere", "loopy"],
  ["notation"],
  ["rulesets"],
  ["solve"],
  ["games"],
  ["checker", "proof", "chess"],
  ["figures"],
  ["calculator"],
  ["studies", "mcgs"],
  ["api", "index.ts"],
  ["node"],
  ["cli", "web"],
];
const WITH_NODE = ["node", "cli"];
/** The checker of certificates shares nothing with the value engine or the search. */
const FOR_CHECKER = ["checker", "support"];

const layerOf = (folder: string): number => LAYERS.findIndex((layer) => layer.includes(folder));

function fault(file: string, specifier: string): string | undefined {
  const folder = file.split("/")[0];
  if (!specifier.startsWith(".")) {
    const isNode = specifier.startsWith("node:") || builtinModules.includes(specifier);
    return isNode && !WITH_NODE.includes(folder) ? "which a browser does not have" : undefined;
  }
  const target = posix.join(posix.dirname(file), specifier).split("/")[0];
  if (folder === "checker" && !FOR_CHECKER.includes(target))
    return "which the checker must not trust";
  if (target === "kernel" && folder !== "kernel" && !specifier.endsWith("/layout.ts"))
    return "which is compiled separately";
  if (folder === "web" && WITH_NODE.includes(target)) return "which needs Node";
  return layerOf(target) > layerOf(folder) ? "which is in a higher layer" : undefined;
}

const faults = readdirSync("src", { recursive: true, encoding: "utf8" })
  .map((file) => file.replaceAll("\\", "/"))
  .filter((file) => /\.tsx?$/.test(file))
  .flatMap((file) => {
    if (layerOf(file.split("/")[0]) < 0) return [`src/${file} is in no layer`];
    const { importedFiles } = ts.preProcessFile(readFileSync(`src/${file}`, "utf8"));
    return importedFiles.flatMap(({ fileName }) => {
      const why = fault(file, fileName);
      return why ? [`src/${file} imports ${fileName}, ${why}`] : [];
    });
  });

for (const line of faults) console.error(line);
process.exitCode = faults.length > 0 ? 1 : 0;
