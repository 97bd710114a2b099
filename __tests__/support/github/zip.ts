import { crc32, deflateRawSync } from 'node:zlib';

/** Builds a zip laid out like a streamed upload: sizes follow the data instead of preceding it. */
export function makeZip(files) {
  const u16 = (n) => Buffer.from([n & 255, n >>> 8]);
  const u32 = (n) => Buffer.concat([u16(n & 0xffff), u16(n >>> 16)]);
  const [entries, index] = [[], []];
  let offset = 0;
  for (const [path, content] of Object.entries(files)) {
    const [name, data] = [Buffer.from(path), Buffer.from(content)];
    const packed = deflateRawSync(data);
    const format = [u16(20), u16(0x808), u16(8), u16(0), u16(0x21)]; // version, flags, deflate, time, date
    const sizes = [u32(crc32(data)), u32(packed.length), u32(data.length)];
    const header = [u32(0x04034b50), ...format, Buffer.alloc(12), u16(name.length), u16(0), name];
    const entry = Buffer.concat([...header, packed, u32(0x08074b50), ...sizes]);
    index.push(u32(0x02014b50), u16(20), ...format, ...sizes, u16(name.length), Buffer.alloc(12), u32(offset), name);
    entries.push(entry);
    offset += entry.length;
  }
  const directory = Buffer.concat(index);
  const count = u16(entries.length);
  const end = [u32(0x06054b50), u32(0), count, count, u32(directory.length), u32(offset), u16(0)];
  return Buffer.concat([...entries, directory, ...end]);
}
