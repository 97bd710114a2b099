// Most of a record would be the names of keys, so the commonest objects are written as rows, and defaults are left out.
import * as z from 'zod';
import { type Fields, isFields } from '../../transcripts/json/value.ts';

const columnsOf = new WeakMap<object, string[]>();

/** Written as a list: the values of `columns`, with null for a default, then an object of any other fields. */
export function row<Shape extends z.ZodRawShape>(columns: (keyof Shape & string)[], shape: Shape) {
  const object = z.object(shape);
  columnsOf.set(object, columns);
  return z.preprocess((cells) => (Array.isArray(cells) ? fieldsOf(cells, columns) : cells), object);
}

function fieldsOf(cells: unknown[], columns: string[]): Fields {
  const last = cells.at(-1);
  const values = isFields(last) ? cells.slice(0, -1) : cells;
  const fields: Record<string, unknown> = isFields(last) ? { ...last } : {};
  for (const [position, column] of columns.entries()) fields[column] = values[position] ?? undefined;
  return fields;
}

function cellsOf(fields: Fields, columns: string[]): unknown[] {
  const cells = columns.map((column) => fields[column] ?? null);
  const others = Object.entries(fields).filter(([key]) => !columns.includes(key));
  const given = cells.slice(0, cells.findLastIndex((cell) => cell !== null) + 1);
  return others.length > 0 ? [...given, Object.fromEntries(others)] : given;
}

/** A value as it is written: only what the schema names, in its order, and nothing that reading would fill in. */
export function packed(schema: z.core.$ZodType, value: unknown): unknown {
  const def = defOf(schema);
  if (def.type === 'default' && JSON.stringify(def.defaultValue) === JSON.stringify(value)) return undefined;
  if ('innerType' in def) return packed(def.innerType, value);
  if (def.type === 'pipe') return packed(def.out, value);
  if (def.type === 'array' && Array.isArray(value)) return value.map((item) => packed(def.element, item));
  if (!isFields(value)) return value;
  if (def.type === 'union') return packed(def.options.find((option) => tagOf(option) in value) as z.ZodType, value);
  return def.type === 'object' ? packedObject(def.shape, value, columnsOf.get(schema)) : value;
}

function packedObject(shape: z.ZodRawShape, value: Fields, columns: string[] | undefined): unknown {
  const entries = Object.entries(shape).map(([key, field]) => [key, packed(field, value[key])]);
  const fields = Object.fromEntries(entries.filter(([, field]) => field !== undefined));
  return columns ? cellsOf(fields, columns) : fields;
}

/** Each kind of event and effect is known by its first key. */
function tagOf(option: z.core.$ZodType): string {
  const def = defOf(option);
  return def.type === 'pipe' ? tagOf(def.out) : (Object.keys((option as z.ZodObject).shape)[0] ?? '');
}

const defOf = (schema: z.core.$ZodType) => (schema as z.core.$ZodTypes)._zod.def;
