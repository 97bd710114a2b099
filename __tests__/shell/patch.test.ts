import { expect, it } from 'vitest';
import { readPatch } from '../../src/shell/patch.ts';

it.each([
  [
    '*** Begin Patch\r\n*** Update File: a\r\n*** Move to: b\r\n@@\r\n-x\r\n+y\r\n*** Delete File: c\r\n*** End Patch',
    [
      { path: 'a', operation: 'update', movedTo: 'b', removed: 'x\n', added: 'y\n' },
      { path: 'c', operation: 'delete' },
    ],
  ],
  ['--- /dev/null\n+++ b/a\n@@ -0,0 +1 @@\n+x\n', [{ path: 'a', operation: 'create', added: 'x\n' }]],
  ['+ a list\n- of points', []],
])('reads %j', (text, changes) => expect(readPatch(text)).toEqual(changes));
