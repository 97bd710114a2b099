// The least that any reader of a folder of transcripts must do: parse each line.
const { readdirSync, readFileSync } = require('node:fs');
const { join } = require('node:path');

const folder = process.argv[2];
for (const name of readdirSync(folder, { recursive: true }).filter((each) => each.endsWith('.jsonl'))) {
  const bytes = readFileSync(join(folder, name));
  for (let start = 0, end = bytes.indexOf(10); end >= 0; start = end + 1, end = bytes.indexOf(10, start))
    JSON.parse(bytes.toString('utf8', start, end));
}
