import { posix } from 'node:path';
import { append } from '../../input/group.ts';
import { globPattern } from '../../input/pattern.ts';
import { roleOf } from '../../session/roles.ts';
import type { EditedFile, Step, TestRun } from '../edits/edits.ts';
import { ANY_LANGUAGE, languageOfFile, languageOfRunner } from './languages.ts';
import { type Layout, ROOT, selfAndFolders } from './layout.ts';
import type { Placement } from './placement.ts';
import { reachOf } from './reach.ts';

export type Dated<Deed> = Deed & { session: number };
type Point = Dated<{ at: Step }>;

/** Each glob is tried on every changed file, so their number is bounded. The latest are kept. */
const MOST_GLOBS = 50;
const EVERY_SESSION = -1;
const EVERY_RUNNER = 'every';

/** Within a session its order decides, and between sessions the clock. Where that cannot tell, this is 0. */
export function compare(one: Point, other: Point): number {
  if (one.session === other.session) return one.at.order - other.at.order;
  return one.at.time === null || other.at.time === null ? 0 : one.at.time - other.at.time;
}

/** The changes and test runs of all sessions, by the paths of the repository. A look-up costs the depth of its path. */
export class Chronicle {
  readonly #changes = new Map<string, Dated<EditedFile>[]>();
  readonly #runs = new Map<string, Dated<TestRun>>();

  constructor(placements: Placement[], layout: Layout, changed: string[]) {
    const local = new Set(placements.flatMap(({ isForeign, edits }) => (isForeign ? [] : [edits.workspace])));
    const globs: Dated<EditedFile>[] = [];
    placements.forEach((placement, session) => {
      const { edits, pathOf } = placement;
      for (const file of edits.files) {
        const path = pathOf(file.path);
        if (path === null || path === ROOT) continue;
        if (path.includes('*')) globs.push({ path, at: file.at, session });
        else append(this.#changes, path, { ...file, path, session });
      }
      if (!local.has(edits.workspace)) return;
      for (const run of edits.runs) this.#addRun({ ...run, session }, placement, layout);
    });
    for (const glob of globs.slice(-MOST_GLOBS)) {
      const pattern = globPattern([`/${glob.path}`]);
      for (const path of changed.filter((each) => pattern.test(`/${each}`)))
        append(this.#changes, path, { ...glob, path });
    }
  }

  /** Each session's last change to a file or to a folder that holds it, oldest first. */
  changesTo(path: string): Dated<EditedFile>[] {
    return selfAndFolders(path)
      .flatMap((each) => this.#changes.get(each) ?? [])
      .sort(compare);
  }

  /** The last passing or failing runs that reach a file: of the session that changed it, and of any other. */
  runsOf(path: string, session: number, passed: boolean): Dated<TestRun>[] {
    const name = posix.basename(path);
    const part = roleOf(name) === 'test' && name !== 'conftest.py' ? 'tests' : 'code';
    const language = languageOfFile(path);
    const runners = language === ANY_LANGUAGE ? [EVERY_RUNNER] : [language, ANY_LANGUAGE];
    const keys = selfAndFolders(path).flatMap((folder) =>
      runners.flatMap((runner) => [session, EVERY_SESSION].map((whose) => keyOf(whose, passed, runner, part, folder))),
    );
    return keys.flatMap((key) => this.#runs.get(key) ?? []).sort(compare);
  }

  #addRun(run: Dated<TestRun>, placement: Placement, layout: Layout): void {
    const reach = reachOf(run, placement, layout);
    const sessions = run.at.time === null ? [run.session] : [run.session, EVERY_SESSION];
    const keys = (['code', 'tests'] as const).flatMap((part) =>
      reach[part].flatMap((folder) =>
        [languageOfRunner(run.runner), EVERY_RUNNER].flatMap((runner) =>
          sessions.map((whose) => keyOf(whose, run.passed, runner, part, folder)),
        ),
      ),
    );
    for (const key of keys) if (compare(run, this.#runs.get(key) ?? run) >= 0) this.#runs.set(key, run);
  }
}

const keyOf = (session: number, passed: boolean, runner: string, part: string, folder: string): string =>
  `${session} ${passed} ${runner} ${part} ${folder}`;
