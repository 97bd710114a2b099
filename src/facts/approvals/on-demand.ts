// Reading prose is slow, and few calls need any of it. These two let each reading stop where its answer is known.

/** A value that each item of a list may change, worked out only as far along the list as it is asked for. */
export class Running<Item, Value> {
  readonly #items: readonly Item[];
  readonly #values: Value[];
  readonly #next: (value: Value, item: Item, position: number) => Value;

  constructor(items: readonly Item[], initial: Value, next: (value: Value, item: Item, position: number) => Value) {
    this.#items = items;
    this.#values = [initial];
    this.#next = next;
  }

  after(count: number): Value {
    const values = this.#values;
    for (let done = values.length - 1; done < count; done++)
      values.push(this.#next(values[done] as Value, this.#items[done] as Item, done));
    return values[count] as Value;
  }
}

/** A list whose items are made as they are reached, and once. */
export class Gradual<Item extends object> {
  readonly #items: Item[] = [];
  readonly #rest: Iterator<Item, unknown>;

  constructor(source: Iterable<Item>) {
    this.#rest = source[Symbol.iterator]();
  }

  at(position: number): Item | undefined {
    while (position >= this.#items.length) {
      const next = this.#rest.next();
      if (next.done) return undefined;
      this.#items.push(next.value);
    }
    return this.#items[position];
  }

  get isEmpty(): boolean {
    return this.at(0) === undefined;
  }

  find(isWanted: (item: Item) => boolean, most = Infinity): Item | undefined {
    for (let position = 0; position < most; position++) {
      const item = this.at(position);
      if (!item || isWanted(item)) return item;
    }
    return undefined;
  }

  some(isWanted: (item: Item) => boolean, most?: number): boolean {
    return this.find(isWanted, most) !== undefined;
  }

  *[Symbol.iterator](): Generator<Item> {
    for (let position = 0; this.at(position); position++) yield this.#items[position] as Item;
  }
}
