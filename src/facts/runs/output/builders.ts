import { anyLine, type Format, lines } from './format.ts';

/** What these say of a build also settles the tests or lints that the same program was asked for. */
export const BUILDER_FORMATS: Format[] = [
  {
    runner: 'cargo',
    kind: 'build',
    opens: ['Finished ', 'error: could not compile', 'error[E'],
    summary: lines(/Finished .* target\(s\) in .*/),
    fatal: anyLine(/error: could not compile /, /error\[E\d{4}\]: /),
  },
  {
    runner: 'maven',
    kind: 'build',
    opens: ['BUILD ', 'Failed to execute goal'],
    summary: lines(/BUILD (?:SUCCESS|(?<red>FAILURE))$/),
    fatal: anyLine(/Failed to execute goal /),
  },
  {
    runner: 'gradle',
    kind: 'build',
    opens: ['BUILD ', 'FAILURE: Build'],
    summary: lines(/BUILD (?:SUCCESSFUL|(?<red>FAILED))(?: in .*)?$/),
    fatal: anyLine(/FAILURE: Build (?:failed|completed with)/),
  },
  {
    runner: 'dotnet',
    kind: 'build',
    opens: ['Build ', ' Error(s)'],
    holds: [': error '],
    summary: lines(/(?:Build (?:succeeded|(?<red>FAILED\.|failed with \d+ error\(s\)))|(?<failed>\d+) Error\(s\)$)/),
    failure: /^(?<file>[^(\n]+?)(?:\(\d+,\d+\)| ): error (?:CS|MSB|NU)\d+/gm,
  },
  {
    runner: 'swift',
    kind: 'build',
    opens: ['Build complete!', '** BUILD '],
    summary: lines(/(?:Build complete!|\*\* BUILD (?:SUCCEEDED|(?<red>FAILED)) \*\*)/),
  },
  {
    runner: 'vite',
    kind: 'build',
    opens: ['✓ built in ', 'error during build'],
    summary: lines(/✓ built in .*/),
    fatal: anyLine(/error during build:/),
    piecewise: true,
  },
  {
    runner: 'next',
    kind: 'build',
    opens: ['○ ', 'ƒ ', 'λ ', 'Failed to compile', '> Build error'],
    // "Compiled successfully" comes before the type check. The legend of the routes is the last thing printed.
    summary: lines(/[○ƒλ] +\((?:Static|Dynamic)\) .*/),
    fatal: anyLine(/Failed to compile\.$/, /> Build error occurred/),
  },
  {
    runner: 'webpack',
    kind: 'build',
    opens: ['webpack '],
    summary: lines(/webpack (?:[\d.]+ )?compiled (?:successfully|with \d+ ).*/),
  },
  {
    runner: 'tsup',
    kind: 'build',
    opens: ['ESM ', 'CJS ', 'DTS '],
    needs: ['Build success in', 'Build failed', 'DTS Build error'],
    summary: lines(/(?:ESM|CJS|DTS) \S+ Build success in .*/),
    fatal: anyLine(/(?:ESM|CJS|DTS) Build (?:failed|error)/),
    piecewise: true,
  },
];
