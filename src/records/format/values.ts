// Version 1 of the format is promised for ever: a key may be added, but none changes its meaning or its default.
// That is why each list of words is spelled out here, and not taken from the types that it happens to match.
import * as z from 'zod';

export const text = z.string();
export const count = z.int().min(0);
export const flag = z.boolean().default(false);

export const list = <Item extends z.ZodType>(item: Item) => z.array(item).default([]);
export const maybe = <Value extends z.ZodType>(value: Value) => value.nullable().default(null);

/** An event's position, alone or with an excerpt of its words. */
export const moment = z.union([count, z.tuple([count, text])]);
export type StoredMoment = z.output<typeof moment>;

/** A position in the session's files, and a line of that file. */
export const place = { file: count.default(0), line: maybe(count) };
/** The length and hash of a line. */
export const print = z.tuple([count, z.int()]);
export const runKind = z.enum(['test', 'build', 'lint', 'types']);
