const CLOSERS: Record<string, string> = { '(': ')', '[': ']', '{': '}' };

/** Follows the brackets of a source file. */
export class Brackets {
  readonly #awaited: string[] = [];
  #mismatched = false;

  note(bracket: string): void {
    const closer = CLOSERS[bracket];
    if (closer) this.#awaited.push(closer);
    else if (this.#awaited.pop() !== bracket) this.#mismatched = true;
  }

  get areOpen(): boolean {
    return this.#awaited.length > 0;
  }

  get areBalanced(): boolean {
    return !this.#mismatched && !this.areOpen;
  }
}
