import { InputError } from './diagnostic.ts';

const RELEASE = /^\d{1,9}\.\d{1,9}\.\d{1,9}[\w.+-]{0,40}$/;

interface Versions {
  /** Of the file's format, and the latest that this release reads. */
  version: number;
  known: number;
  /** The release, as the file gives it. */
  writtenBy: unknown;
}

/** The refusal of a file that a later release stored. */
export function tooNew(noun: string, file: string, { version, known, writtenBy }: Versions): InputError {
  const needed =
    typeof writtenBy === 'string' && RELEASE.test(writtenBy) ? `${writtenBy} or later` : 'in a later release';
  const message = `The ${noun} is in version ${version} of the format, and this release reads up to version ${known}. Use agent-governance ${needed}.`;
  return new InputError(message, { file });
}
