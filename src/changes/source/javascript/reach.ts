/** Something that is reached if it is a root, or if one of its loaders is. */
export interface Loadable {
  /** Asked at most once, and only as far as is needed. It yields `true` for a root. */
  loaders(): Iterator<Loadable | true>;
}

/** Follows each edge at most once over all questions, however the graph loops, and stops at the first root. */
export class Reach {
  readonly #reached = new Set<Loadable>();
  /** For all that has been met, what it has been found to load. */
  readonly #loads = new Map<Loadable, Loadable[]>();

  has(start: Loadable): boolean {
    const open: { node: Loadable; loaders: Iterator<Loadable | true> }[] = [];
    const meet = (node: Loadable) => {
      if (this.#loads.has(node)) return;
      this.#loads.set(node, []);
      open.push({ node, loaders: node.loaders() });
    };
    meet(start);
    for (let top = open.at(-1); top; top = open.at(-1)) {
      const next = this.#reached.has(top.node) ? null : top.loaders.next();
      if (!next || next.done) open.pop();
      else if (next.value === true || this.#reached.has(next.value)) this.#spreadFrom(top.node);
      else {
        meet(next.value);
        this.#loads.get(next.value)?.push(top.node);
      }
    }
    return this.#reached.has(start);
  }

  #spreadFrom(node: Loadable): void {
    const pending = [node];
    for (const one of pending) {
      if (this.#reached.has(one)) continue;
      this.#reached.add(one);
      for (const loaded of this.#loads.get(one) ?? []) pending.push(loaded);
    }
  }
}
