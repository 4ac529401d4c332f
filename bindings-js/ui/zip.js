// Writes a zip whose files are stored as they are.

const CRC_TABLE = Uint32Array.from({ length: 256 }, (_, value) => {
  for (let bit = 0; bit < 8; bit++) value = value & 1 ? 0xedb88320 ^ (value >>> 1) : value >>> 1;
  return value;
});

/** @param {Uint8Array} bytes */
export function crc32(bytes) {
  let crc = -1;
  for (const byte of bytes) crc = CRC_TABLE[(crc ^ byte) & 255] ^ (crc >>> 8);
  return ~crc >>> 0;
}

/** @param {number} value */
const short = (value) => [value & 255, (value >>> 8) & 255];
/** @param {number} value */
const long = (value) => [...short(value), ...short(value >>> 16)];

const [VERSION, UTF8_NAMES, STORED, MIDNIGHT, FIRST_DAY] = [20, 0x800, 0, 0, 0x21];

/** @param {{name: string, bytes: Uint8Array<ArrayBuffer>}[]} files */
export function zip(files) {
  const [entries, directory] = /** @type {Uint8Array<ArrayBuffer>[][]} */ ([[], []]);
  let [offset, directorySize] = [0, 0];
  for (const { name, bytes } of files) {
    const spelt = new TextEncoder().encode(name);
    const facts = [
      ...[VERSION, UTF8_NAMES, STORED, MIDNIGHT, FIRST_DAY].flatMap(short),
      ...[crc32(bytes), bytes.length, bytes.length].flatMap(long),
      ...[spelt.length, 0].flatMap(short),
    ];
    const header = Uint8Array.of(...long(0x04034b50), ...facts, ...spelt);
    const place = [...Array(10).fill(0), ...long(offset)];
    const listing = Uint8Array.of(
      ...long(0x02014b50),
      ...short(VERSION),
      ...facts,
      ...place,
      ...spelt,
    );
    entries.push(header, bytes);
    directory.push(listing);
    offset += header.length + bytes.length;
    directorySize += listing.length;
  }
  const counts = [0, 0, files.length, files.length].flatMap(short);
  const end = Uint8Array.of(
    ...long(0x06054b50),
    ...counts,
    ...long(directorySize),
    ...long(offset),
    0,
    0,
  );
  return new Blob([...entries, ...directory, end]);
}
