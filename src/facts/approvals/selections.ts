import type { Mention } from './approvals.ts';
import { pathsIn } from './objects.ts';

const PATH_NEXT = String.raw`(?:the )?(?=\S*\w[./]\w|\S*\w/)`;
const ONLY = new RegExp(String.raw`\b(?:only|just) ${PATH_NEXT}(.*?)(?:[.;] | (?:not|keep|leave) |$)`);
const ALL_BUT = new RegExp(
  String.raw`\b(?:keep|leave|not|except(?: for)?) ${PATH_NEXT}(.*?)(?:[.;] | (?:delete|remove|only) |$)`,
);

const OPTION = '(?:option |number |#)?(?:\\d{1,2}|[a-e])';
export const CHOICE = new RegExp(
  `^(?:(?:let's |just |only )?(?:do|go with|go for|take|use|try|implement) )?${OPTION}(?: ?(?:\\+|&|and) ?${OPTION})*(?: please| first| only)?$`,
);
const LABELS = /\b(?:\d{1,2}|[a-e])\b/g;
const LABELLED_LINE = /^[-*#( ]{0,6}(?:option )?(\d{1,2}|[a-e])(?:[.):]|\*\*| [-–—])/i;

/** A message without the options that a reply such as "B" passes over. Null unless it picks one that is listed. */
export function withChosenOptions(message: string, reply: string): string | null {
  const picks: string[] = (CHOICE.test(reply) && reply.match(LABELS)) || [];
  if (picks.length === 0) return null;
  let listed = 0;
  let isKept = true;
  const lines = message.split('\n').filter((line) => {
    const label = LABELLED_LINE.exec(line)?.[1]?.toLowerCase();
    // Numbered steps under a lettered option belong to it.
    if (label && /\d/.test(label) === /\d/.test(reply)) {
      isKept = picks.includes(label);
      if (isKept) listed++;
    } else if (/^(?:[A-Z]|\s*$)/.test(line)) isKept = true;
    return isKept;
  });
  // With two lists, a label does not say which it is of.
  return listed === picks.length ? lines.join('\n') : null;
}

/** The files that a reply picks from those that it was asked about: "only a.txt". */
export function pickedFrom(asked: Mention[], reply: string): string[] {
  return pathsIn(ONLY.exec(reply)?.[1] ?? '').filter((path) => asked.some(({ names }) => names.includes(path)));
}

/** A deletion, less the files that a reply leaves out of it. */
export function selected(deletion: Mention, asked: Mention[], reply: string): Mention {
  const picked = pickedFrom(asked, reply);
  const except = deletion.except.concat(pathsIn(ALL_BUT.exec(reply)?.[1] ?? ''));
  return picked.length > 0 ? { ...deletion, scope: 'named', names: picked, except } : { ...deletion, except };
}
