import { memoized } from '../../input/memo.ts';
import type { ChangedFile, Diff } from '../diff.ts';
import type { Language, NotAnalysed, Source, Substance } from './analysis.ts';

const UNKNOWN_LANGUAGE: NotAnalysed = { is: 'not_analysed', why: 'language' };
const NO_CHECKOUT: NotAnalysed = { is: 'not_analysed', why: 'no_checkout' };
const TOO_LARGE: NotAnalysed = { is: 'not_analysed', why: 'too_large' };

/** A parser is slow to load, and only a run that reads source needs one. */
async function loadLanguages(): Promise<Language[]> {
  const [{ javascript }, { python }, { go }] = await Promise.all([
    import('./javascript/javascript.ts'),
    import('./python/python.ts'),
    import('./go/go.ts'),
  ]);
  return [javascript, python, go];
}

/** Hands each file to its language. The tree's imports are read once for a language, and only if asked for. */
export async function sourceOf({ files, tree }: Diff): Promise<Source> {
  const languages = await loadLanguages();
  const changed = new Map(files.map((file) => [file.path, file]));
  const isNew = (path: string) => changed.get(path)?.change === 'added';
  const wiringFor = tree && memoized((language: Language) => language.wiringIn(tree, isNew));
  const languageOf = (path: string) => languages.find((language) => language.reads(path));

  function substanceIn(path: string, read: () => string | null): Substance {
    const language = languageOf(path);
    if (!language) return UNKNOWN_LANGUAGE;
    const text = read();
    if (text === null) return tree ? TOO_LARGE : NO_CHECKOUT;
    return language.substanceOf(path, text);
  }

  const textOf = (path: string) => changed.get(path)?.text() ?? tree?.read(path) ?? null;
  return {
    textOf,
    substanceOf: (path) => substanceIn(path, () => textOf(path)),
    formerSubstanceOf: (file) => substanceIn(file.previousPath ?? file.path, () => formerTextOf(file)),
    wiringOf(path) {
      const language = languageOf(path);
      if (!language) return UNKNOWN_LANGUAGE;
      return wiringFor ? wiringFor(language)(path) : NO_CHECKOUT;
    },
  };
}

/** The text at the head, with the patch undone. */
function formerTextOf(file: ChangedFile): string | null {
  const text = file.text();
  if (text === null || file.lines === null) return null;
  const added = new Set(file.lines.flatMap(({ kind, line }) => (kind === 'added' ? line : [])));
  const removed = new Map(file.lines.filter(({ kind }) => kind === 'removed').map(({ line, text }) => [line, text]));
  const kept = text.split('\n').filter((_, index) => !added.has(index + 1));
  let next = 0;
  return Array.from({ length: kept.length + removed.size }, (_, index) => removed.get(index + 1) ?? kept[next++]).join(
    '\n',
  );
}
