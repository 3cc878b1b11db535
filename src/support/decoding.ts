// Bytes to text, whether they were saved as UTF-8, as UTF-16 or in Windows' Latin-1.

/** UTF-16 is known by its mark or by its zero bytes. */
export function utf16Order(start: Uint8Array): string | undefined {
  if ((start[0] === 0xff && start[1] === 0xfe) || (start[0] && start[1] === 0)) return "utf-16le";
  if ((start[0] === 0xfe && start[1] === 0xff) || (start[0] === 0 && start[1])) return "utf-16be";
  return undefined;
}

export function decodeUtf8OrLatin1(bytes: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    // Unless it is streaming, Node 20 reads Windows' quotes and dashes as control characters.
    return new TextDecoder("windows-1252").decode(bytes, { stream: true });
  }
}

/** A whole file. */
export function decodeFile(bytes: Uint8Array): string {
  const order = utf16Order(bytes);
  return order ? new TextDecoder(order).decode(bytes) : decodeUtf8OrLatin1(bytes);
}
