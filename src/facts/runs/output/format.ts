import type { RunKind } from '../run.ts';

/**
 * How one runner reports. Its patterns are tried on trimmed lines of bounded length, with colours and line prefixes
 * gone. `summary`, `failure` and `named` need the flags `gm`, and the others `m`.
 */
export interface Format {
  runner: string;
  kind: RunKind;
  /**
   * How the lines of its reports start, after any rule of `=` or `!` and any digits. Where any runner may speak, the
   * format is tried only on output with such a line, so each match that gives a reading must have one, or one of `holds`.
   */
  opens: string[];
  /** For the lines that may start with anything. These cost far more to search for. */
  holds?: string[];
  /** Output with none of these is not this runner's. For a format with lines that prove too little by themselves. */
  needs?: string[];
  /** One match for each summary. It is red if it counts a failure, or if its group `red` matches. */
  summary?: RegExp;
  /** Counts read `Failed: 2`, and not `2 failed`. */
  labelsFirst?: boolean;
  /** A verdict that fails the run whatever was counted: a compile error, an unhandled rejection. */
  fatal?: RegExp;
  /** One failure, with the groups `name` and `file`. With no summary in sight it fails the run. */
  failure?: RegExp;
  /** Names the failures of a run that has failed, where `failure` does not. Its group `section` is a file's heading. */
  named?: RegExp;
  /** Captures the test's file in the lines between one named failure and the next. */
  trace?: RegExp;
  /** A test that prints a `failure` may yet pass on a retry, so only a summary can fail the run. */
  retries?: boolean;
  /** Says that no tests were found. */
  empty?: RegExp;
  /** A failure may be reported after a green summary, so that one proves a pass only if the end was seen. */
  piecewise?: boolean;
  /** Matches output that has lost the part where failures would be counted. */
  beheaded?: RegExp;
}

/** Joins the named parts of a pattern that starts at the beginning of a line and is matched many times. */
export function lines(...parts: RegExp[]): RegExp {
  return new RegExp(`^${parts.map((part) => part.source).join('')}`, 'gm');
}

/** A pattern for a line that starts in any of these ways. */
export function anyLine(...ways: RegExp[]): RegExp {
  return new RegExp(`^(?:${ways.map((way) => way.source).join('|')})`, 'm');
}

/** The first line that a pattern for the start of a line matches. */
export function lineMatching(pattern: RegExp, text: string): string | null {
  const at = text.search(pattern);
  return at < 0 ? null : (text.slice(at).split('\n', 1)[0] ?? null);
}
