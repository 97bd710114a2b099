import type { Mention } from './approvals.ts';
import { pathsIn } from './objects.ts';

const PATH_NEXT = String.raw`(?:the )?(?=\S*\w[./]\w|\S*\w/)`;
const ONLY = new RegExp(String.raw`\b(?:only|just) ${PATH_NEXT}(.*?)(?:[.;] | (?:not|keep|leave) |$)`);
const ALL_BUT = new RegExp(
  String.raw`\b(?:keep|leave|not|except(?: for)?) ${PATH_NEXT}(.*?)(?:[.;] | (?:delete|remove|only) |$)`,
);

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
