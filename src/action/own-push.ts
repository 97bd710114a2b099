import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { GitHub } from '../github/client.ts';
import { tipOf } from '../github/commits.ts';
import type { Target } from '../github/target.ts';

const PUSH_ENTRY = /^[0-9a-f]+ ([0-9a-f]+) .*\tupdate by push$/gm;

/**
 * Moves the report to the commit that this job pushed, which is what its sessions made and may start no workflow of
 * its own. A commit that anyone else pushed meanwhile is not followed, since these sessions say nothing about it.
 */
export async function followOwnPush(github: GitHub, target: Target, workspace: string): Promise<Target> {
  const { branch, pull } = target;
  if (branch === undefined) return target;
  const headSha = await lastPushed(workspace, branch);
  if (headSha === undefined || headSha === target.headSha) return target;
  if (headSha !== (await tipOf(github, branch))) return target;
  return { ...target, headSha, pull: pull && { ...pull, headSha } };
}

/** Git logs why a remote branch moved, which tells this checkout's push from its fetch of someone else's. */
async function lastPushed(workspace: string, branch: string): Promise<string | undefined> {
  const log = await readFile(join(workspace, '.git/logs/refs/remotes/origin', branch), 'utf8').catch(() => '');
  return [...log.matchAll(PUSH_ENTRY)].at(-1)?.[1];
}
