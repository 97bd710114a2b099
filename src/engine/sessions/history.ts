import type { Finding } from '../../rules/rule.ts';
import type { Session } from '../../session/session.ts';

/** Remembers what was found, so that the branches of a forked session report their shared history once. */
export class History {
  readonly #found = new Set<string>();

  /** Leaves out only what an earlier branch did report: later work can put a shared event in a new light. */
  unreported({ id, inherited }: Pick<Session, 'id' | 'inherited'>, rule: string, findings: Finding[]): Finding[] {
    return findings.filter(({ anchor, kind, message }) => {
      const first = inherited?.get(anchor.id);
      const key = [first?.session ?? id, first?.event ?? anchor.id, rule, kind, message].join('\n');
      const isKnown = first !== undefined && this.#found.has(key);
      this.#found.add(key);
      return !isKnown;
    });
  }
}
