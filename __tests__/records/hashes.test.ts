// Records of version 1 hold these values. If one changes, the format needs a new version: never update them here.
import { expect, test } from 'vitest';
import { printOf } from '../../src/facts/calls/prints.ts';
import { digestOf } from '../../src/facts/edits/digest.ts';
import { fingerprintsOf } from '../../src/facts/edits/fingerprints.ts';
import { keyOf } from '../../src/facts/wording/keys.ts';

const FILES = {
  'a.tsx': `import { b, a } from './x';\nconst é = !(a || b) * (.50 + 0XFF) || '';\nf(<p c="#ABC" />, {' '});\n`,
  'a.py': 'from b import d, c\nif c:  # Why\n    """One\n  two."""\n    d(1,\n      2)\nx = 1 + \\\n  2\n',
  'a.rs': `use b::c;\nfn a() { ${'c + '.repeat(20)}1 }\n`,
};

test('the hashes of files', () => {
  const hashes = Object.entries(FILES).map(([path, text]) => [
    digestOf(text, path),
    fingerprintsOf(text.split('\n'), path),
  ]);
  expect(hashes).toEqual([
    ['okytrvuln8q', '0jg4ly0bl24t0gzgu00e7qyr0g17s40f4x7h0d6gmf0fl34l0dzon03nng311z65w4'],
    ['HpPC8B6T9nV', '0f4x7h0gzgu00jg4ly0bg13i0je3c61ma24p0cb6fu0q43ep0kx1dt0e9qpn17orht'],
    ['6sI7ASgYiWj', '1jyibf6rffpx5bycpz'],
  ]);
});

test('the print of a line, and the key of a question', () => {
  expect([printOf("  it.skip('adds é', () => {"), keyOf('prompt', 'Add tax.')]).toEqual([
    [18, 610661412],
    '0c7877fdf477',
  ]);
});
