const STATUSES = { A: 'added', D: 'removed', M: 'modified', R: 'renamed', T: 'changed' };

/** What GitHub lists for a pull request from the repository's current commit into `main`. */
export function pullFilesOf({ git }) {
  const diff = (...options) => git('diff', '--find-renames', '--no-abbrev', ...options, 'main...HEAD');
  const fields = diff('--raw', '-z').split('\0').slice(0, -1).values();
  const patches = `\n${diff().slice(0, -1)}`.split('\ndiff --git ').slice(1);
  return Array.from(fields, (entry, index) => {
    const [, , before, after, [letter]] = entry.split(' ');
    const previous_filename = letter === 'R' ? fields.next().value : undefined;
    const filename = fields.next().value;
    const start = patches[index].indexOf('\n@@ ');
    return {
      filename,
      previous_filename,
      status: STATUSES[letter],
      sha: letter === 'D' ? before : after,
      patch: start < 0 ? undefined : patches[index].slice(start + 1),
    };
  });
}
