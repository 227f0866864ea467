export const OPCODES = { invokeVirtual: 0xb6, invokeStatic: 0xb8, new: 0xbb } as const;

const TABLE_SWITCH = 0xaa;
const LOOKUP_SWITCH = 0xab;
const WIDE = 0xc4;
const INCREMENT = 0x84;

/** `[first opcode, last opcode, length]`. Any other instruction of a fixed length is one byte. */
const LENGTHS: readonly (readonly [number, number, number])[] = [
  [0x10, 0x10, 2],
  [0x11, 0x11, 3],
  [0x12, 0x12, 2],
  [0x13, 0x14, 3],
  [0x15, 0x19, 2],
  [0x36, 0x3a, 2],
  [0x84, 0x84, 3],
  [0x99, 0xa8, 3],
  [0xa9, 0xa9, 2],
  [0xb2, 0xb8, 3],
  [0xb9, 0xba, 5],
  [0xbb, 0xbb, 3],
  [0xbc, 0xbc, 2],
  [0xbd, 0xbd, 3],
  [0xc0, 0xc1, 3],
  [0xc5, 0xc5, 4],
  [0xc6, 0xc7, 3],
  [0xc8, 0xc9, 5],
];
const LENGTH_OF = Array.from(
  { length: 256 },
  (_, opcode) => LENGTHS.find(([first, last]) => opcode >= first && opcode <= last)?.[2] ?? 1,
);

/** Where each instruction of a method starts. */
export function* instructionOffsets(code: Buffer): Generator<number> {
  for (let at = 0; at < code.length; at = nextOffset(code, at)) yield at;
}

function nextOffset(code: Buffer, at: number): number {
  const opcode = code.readUInt8(at);
  const aligned = (at + 4) & ~3;
  if (opcode === TABLE_SWITCH) {
    return aligned + 12 + 4 * (code.readInt32BE(aligned + 8) - code.readInt32BE(aligned + 4) + 1);
  }
  if (opcode === LOOKUP_SWITCH) return aligned + 8 + 8 * code.readInt32BE(aligned + 4);
  if (opcode === WIDE) return at + (code[at + 1] === INCREMENT ? 6 : 4);
  return at + (LENGTH_OF[opcode] ?? 1);
}
