export type Encoding = "UTF-8" | "UTF-8 with a byte-order mark" | "UTF-16" | "Windows-1252";

/** Bytes 0x80 to 0x9F, which some Node releases decode as Latin-1 when asked for Windows-1252. */
const WINDOWS_1252 = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";

/** Reads text however an editor or a spreadsheet saved it. Line endings become `\n`. */
export function decodeText(bytes: Uint8Array): { text: string; encoding: Encoding } {
  const { text, encoding } = decodeBytes(bytes);
  return { text: text.replace(/\r\n?/g, "\n"), encoding };
}

/** As `decodeText`, but keeps the line endings. */
export function decodeBytes(bytes: Uint8Array): { text: string; encoding: Encoding } {
  const wide = utf16Order(bytes);
  if (wide) return { text: new TextDecoder(wide).decode(bytes), encoding: "UTF-16" };
  const hasMark = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
  try {
    const text = new TextDecoder("utf-8", { fatal: !hasMark }).decode(bytes);
    return { text, encoding: hasMark ? "UTF-8 with a byte-order mark" : "UTF-8" };
  } catch {
    const text = Buffer.from(bytes)
      .toString("latin1")
      .replace(/[\x80-\x9f]/g, (byte) => WINDOWS_1252.charAt(byte.charCodeAt(0) - 0x80));
    return { text, encoding: "Windows-1252" };
  }
}

function utf16Order([a, b, c, d]: Uint8Array): "utf-16le" | "utf-16be" | undefined {
  if ((a === 0xff && b === 0xfe) || (a && b === 0 && c && d === 0)) return "utf-16le";
  if ((a === 0xfe && b === 0xff) || (a === 0 && b && c === 0 && d)) return "utf-16be";
  return undefined;
}
