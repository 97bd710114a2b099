import { mkdtempSync, realpathSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, delimiter, isAbsolute, join, relative } from 'node:path';
import { isInside } from '../input/files.ts';
import type { Environment } from '../transcripts/reader.ts';
import { copyProject } from './copy-files.ts';
import { withoutRepository } from './copy-repository.ts';
import { RunFailure } from './job.ts';

/** A throw-away copy of the project, under the same name in a private temporary folder. */
export class WorkspaceCopy {
  readonly path: string;
  readonly #root: string;
  readonly #holder = realpathSync(mkdtempSync(join(tmpdir(), 'agent-governance-run-')));

  constructor(root: string) {
    this.#root = realpathSync(root);
    this.path = join(this.#holder, basename(this.#root));
  }

  async fill(leaveOut: string, signal: AbortSignal): Promise<void> {
    try {
      await copyProject(this.#root, this.path, [realpathSync(leaveOut), this.#holder], signal);
    } catch (error) {
      signal.throwIfAborted();
      const remedy = 'Check that git is installed, that every file is readable, and that TMPDIR has room.';
      throw new RunFailure('The project could not be copied.', remedy, (error as Error).message);
    }
  }

  /** A path in the project as the same path in the copy. Any other stays as it is. */
  inCopy(path: string): string {
    return isAbsolute(path) && isInside(path, this.#root) ? join(this.path, relative(this.#root, path)) : path;
  }

  /** Programs find their project by variables too, such as PWD and GITHUB_WORKSPACE. */
  environment(env: Environment): Environment {
    const entries = Object.entries(withoutRepository(env));
    return {
      ...Object.fromEntries(entries.map(([name, value]) => [name, value === this.#root ? this.path : value])),
      PWD: this.path,
      OLDPWD: undefined,
      GIT_CEILING_DIRECTORIES: [this.#holder, env.GIT_CEILING_DIRECTORIES ?? []].flat().join(delimiter),
    };
  }

  /** Whether all of it is gone. */
  remove(): Promise<boolean> {
    return rm(this.#holder, { recursive: true, force: true, maxRetries: 3 }).then(
      () => true,
      () => false,
    );
  }
}
