import { styleText } from 'node:util';

export type Style = Parameters<typeof styleText>[0];
export type Paint = (style: Style, text: string) => string;

interface Stream {
  isTTY?: boolean;
}

/** Whether the stream is a terminal that obeys escape sequences. */
export function isTerminal({ isTTY }: Stream, env = process.env): boolean {
  return isTTY === true && env.TERM !== 'dumb';
}

/** As in Node itself, FORCE_COLOR beats NO_COLOR. An empty variable counts as unset. */
export function usesColour(stream: Stream, env = process.env): boolean {
  if (env.FORCE_COLOR) return !['0', 'false'].includes(env.FORCE_COLOR.toLowerCase());
  return !env.NO_COLOR && isTerminal(stream, env);
}

export function painterFor(stream: Stream): Paint {
  return usesColour(stream) ? (style, text) => styleText(style, text, { validateStream: false }) : (_, text) => text;
}
