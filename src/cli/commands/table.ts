import { mkdirSync } from "node:fs";
import { join } from "node:path";
import type { Command } from "commander";
import { writeWhole } from "../../node/text-files.ts";
import { gapsIn, type Table, tabulate } from "../../studies/table.ts";
import { InputError } from "../../support/errors.ts";
import type { Session } from "../session.ts";
import { declareRanges, inLab, type RangeOptions, reportGaps } from "../study-session.ts";
import { checkOutput, declareOutput, type OutputOptions, outputTable } from "../table-output.ts";
import { counted } from "../wording.ts";

interface Options extends RangeOptions, OutputOptions {
  readonly certify?: boolean;
  readonly certificates?: string;
}

export function declare(command: Command): void {
  command.argument("<expressions...>", "one for each column; `name := expression` gives a heading");
  declareRanges(command);
  declareOutput(command);
  command
    .option("--certify", "write a certificate for each cell, into the folder `certificates`")
    .option("--certificates <folder>", "the same, into this folder");
}

function makeFolder(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true });
  } catch (error) {
    throw new InputError("file", `cannot make the folder ${folder}: ${(error as Error).message}`);
  }
}

/** A file is named for its case, as in m2-n4.json, or else for its row; and for its column. */
function writeCertificates({ rows }: Table, folder: string): number {
  const isPlain = rows.every(({ bindings }) =>
    bindings.every(([name, text]) => /^\w{1,9}=-?\d{1,9}$/.test(`${name}=${text}`)),
  );
  let written = 0;
  for (const [row, { bindings, cells }] of rows.entries()) {
    const stem = (isPlain && bindings.map((pair) => pair.join("")).join("-")) || `row${row + 1}`;
    for (const [column, { certificate }] of cells.entries()) {
      if (certificate === undefined) continue;
      const name = cells.length > 1 ? `${stem}-column${column + 1}` : stem;
      writeWhole(join(folder, `${name}.json`), certificate);
      written++;
    }
  }
  return written;
}

export function run(session: Session, columns: string[], options: Options): Promise<number> {
  checkOutput(options);
  const folder = options.certificates ?? (options.certify ? "certificates" : undefined);
  if (folder !== undefined) makeFolder(folder);
  return inLab(session, options, async (lab) => {
    const { for: ranges = [], where } = options;
    const table = await tabulate({ columns, ranges, where, certify: folder !== undefined }, lab);
    const gaps = gapsIn(table);
    if (folder !== undefined) {
      session.terminal.warn(
        `${folder}: ${counted(writeCertificates(table, folder), "certificate")}`,
      );
    }
    await outputTable(session, lab, table, options, gaps.length === 0);
    return reportGaps(session, gaps);
  });
}
