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
