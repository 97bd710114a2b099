/** A list in which each value stands once, for others to refer to by position. */
export class Table<Value> {
  readonly values: Value[] = [];
  readonly #positions = new Map<string, number>();

  positionOf(value: Value): number {
    const key = JSON.stringify(value);
    const position = this.#positions.get(key) ?? this.values.push(value) - 1;
    this.#positions.set(key, position);
    return position;
  }
}

/** A record refers to something that it does not hold. */
export class BrokenReference extends Error {}

export function itemAt<Item>(items: readonly Item[], position: number): Item {
  const item = items[position];
  if (item === undefined) throw new BrokenReference();
  return item;
}
