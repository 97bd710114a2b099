import type { Pattern } from '../../input/pattern.ts';
import type { Place } from '../../session/session.ts';
import type { SchemaBuilders, ValueSchemas } from '../rule.ts';

/** A file that must be in the repository, whether the config, a test case or a plan says so. */
export interface RequiredFile {
  /** A path, folder or glob. */
  path: string;
  min_lines?: number;
  contains?: string[];
  exports?: string[];
  /** Where a case or plan asks for it. */
  by?: Place;
}

/** The `must_haves` of a plan. */
export interface Plan {
  file: string;
  /** A person named it. Otherwise it was found in the change, and may be the agent's own or be for later. */
  named: boolean;
  artifacts: RequiredFile[];
  links: Link[];
  /** Its truths, and whatever else in it only a person can check. */
  prose: { text: string; by: Place }[];
}

/** One file must refer to something. Either end may be a description rather than a path. */
export interface Link {
  from: string;
  to: string;
  pattern: Pattern | null;
  by: Place;
}

/** `required_files`, which the config and test cases write alike. */
export function requiredFilesSchema(
  z: Pick<SchemaBuilders, 'int' | 'strictObject' | 'union'>,
  { text, listOf }: Pick<ValueSchemas, 'text' | 'listOf'>,
) {
  const texts = listOf(text).optional();
  return listOf<RequiredFile>(
    z.union([
      z.strictObject({ path: text, min_lines: z.int().min(1).optional(), contains: texts, exports: texts }),
      text.transform((path) => ({ path })),
    ]),
  );
}
