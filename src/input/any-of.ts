/** One expression from alternatives, each an expression or the source of one. Their own flags are not kept. */
export function anyOf(alternatives: readonly (RegExp | string)[], flags = ''): RegExp {
  return new RegExp(alternatives.map((each) => (typeof each === 'string' ? each : each.source)).join('|'), flags);
}

/** The source of an expression that matches a text as it stands. */
export function verbatim(text: string): string {
  return text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');
}
