import { posix } from 'node:path';
import { anyOf } from '../../../input/any-of.ts';
import { roleOf } from '../../../session/roles.ts';

export const SCRIPT = /\.(?:[cm]?[jt]s|[jt]sx)$/i;
export const DECLARATION = /\.d\.(?:\w+\.)?[cm]?ts$/i;

const STORY = /[._-]stor(?:y|ies)\.\w+$|(?:^|\/)\.storybook\//i;
/** Elsewhere these names are a specification's. A script that has one is a test. */
const SPEC = /(?:^|\/)(?:specs\/|spec\.\w+$)/i;
const STAND_IN = anyOf(
  [
    /(?:^|\/)_{0,2}(?:mocks?|fixtures?|fakes|stubs|testdata|templates?)_{0,2}\//,
    /[._-](?:mocks?|fixtures?|fake|stub)\.\w+$/,
  ],
  'i',
);
const BUILT = /(?:^|\/)dist(?:-\w+)?\//;
const CONFIG = anyOf(
  [/[./-](?:config|conf)(?:\.[\w-]+){1,3}$/, /(?:^|\/)(?:gulp|grunt|knex|plop|danger|jake)file\./, /(?:^|\/)\.[^/]+$/],
  'i',
);

/** A test or a story, or something in their folders. */
export const isTest = (path: string) => roleOf(path) === 'test' || SPEC.test(path) || STORY.test(path);

/** It is meant to do nothing, or to be filled in by someone else. */
export const isStandIn = (path: string) => STAND_IN.test(path);

/** A compiler or a bundler wrote it. */
export const isBuilt = (path: string) => BUILT.test(path);

/** Named as a tool's settings are. */
export const isConfig = (path: string) => CONFIG.test(path);

/** What an import may call a file: `a.js` is written for `a.ts`, and `a` for either. */
export const withoutExtension = (path: string) => path.replace(SCRIPT, '');

/** Empty for the root. */
export const folderOf = (path: string) => path.slice(0, Math.max(0, path.lastIndexOf('/')));

/** From a path's own folder up to the root. */
export function foldersAbove(path: string): string[] {
  const folders = [folderOf(path)];
  for (let folder = folderOf(path); folder !== ''; folder = folderOf(folder)) folders.push(folderOf(folder));
  return folders;
}

export function joined(...parts: string[]): string {
  const path = posix.join('.', ...parts).replace(/\/$/, '');
  return path === '.' ? '' : path;
}
