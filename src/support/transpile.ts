import { transform } from "sucrase";
import { InputError } from "./errors.ts";

/** A user's TypeScript or JavaScript module as CommonJS, line for line. Nothing is run. */
export function transpiled(source: string, file: string): string {
  try {
    return transform(source.replace(/^\uFEFF/, ""), {
      transforms: ["typescript", "imports"],
      disableESTransforms: true,
    }).code;
  } catch (error) {
    const { message, loc } = error as Error & { loc?: { line: number; column: number } };
    const place = loc ? `, line ${loc.line}, column ${loc.column}` : "";
    throw new InputError("syntax", `${message.replace(/ \(\d+:\d+\)$/, "")} (${file}${place})`);
  }
}
