// A test case is written once and run under any host, in any checkout, so its names are compared loosely.
import type { CallFact } from '../../facts/calls/call.ts';
import { toolNamesOf } from '../../facts/policy/tool-names.ts';
import { withoutRelease } from '../model-name.ts';

export function usesTool(call: CallFact, tool: string): boolean {
  const wanted = tool.toLowerCase();
  return toolNamesOf(call).some((name) => name.toLowerCase() === wanted);
}

/** An agent goes by its name or by the path of its definition: `CoderAgent` is `subagents/coder-agent`. */
export function isSameAgent(one: string, other: string): boolean {
  const bare = (name: string) => lastPart(name).replace(/\.md$|[-_\s]/g, '');
  return bare(one) === bare(other);
}

/** Some hosts leave out the provider, and some add the date of the release. */
export function isSameModel(used: string, wanted: string): boolean {
  const name = lastPart(used);
  return name === lastPart(wanted) || withoutRelease(name) === lastPart(wanted);
}

export function pathEndsWith(path: string, ending: string): boolean {
  return rooted(path).endsWith(rooted(ending));
}

export function isInFolder(path: string, folder: string): boolean {
  return `${rooted(path)}/`.includes(`${rooted(folder)}/`);
}

function rooted(path: string): string {
  const parts = path.toLowerCase().split(/[\\/]/);
  return `/${parts.filter((part) => part !== '' && part !== '.').join('/')}`;
}

function lastPart(name: string): string {
  return name.slice(name.lastIndexOf('/') + 1).toLowerCase();
}
