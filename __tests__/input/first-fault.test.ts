import { expect, test } from 'vitest';
import * as z from 'zod';
import { TO_FIRST_FAULT } from '../../src/input/first-fault.ts';

test('only the first damaged item of a list is described', () => {
  const schema = z.object({ events: z.array(z.union([z.string(), z.object({ id: z.string() })])).default([]) });
  const { error } = schema.safeParse({ events: ['whole', 1, 2, 3] }, TO_FIRST_FAULT);
  expect(error.issues.map(({ path }) => path)).toEqual([['events', 1]]);
});
