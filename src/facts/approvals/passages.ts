const noText = (_position: number) => '';

/** What the passages of a text name. Parsing is slow, so each is read once, and only when a search reaches it. */
export class Passages<Item> {
  readonly #count: number;
  readonly #read: (position: number) => readonly Item[];
  readonly #textAt: (position: number) => string;
  readonly #items: (readonly Item[])[] = [];

  constructor(count: number, read: (position: number) => readonly Item[], textAt = noText) {
    this.#textAt = textAt;
    this.#count = count;
    this.#read = read;
  }

  static of<Item>(items: readonly Item[]): Passages<Item> {
    return new Passages(1, () => items);
  }

  find(isWanted: (item: Item) => boolean): Item | undefined {
    for (let position = 0; position < this.#count; position++) {
      const item = this.#at(position).find(isWanted);
      if (item !== undefined) return item;
    }
    return undefined;
  }

  some(isWanted: (item: Item) => boolean): boolean {
    return this.find(isWanted) !== undefined;
  }

  /** A search of only the passages that are known to hold a word, in any case. */
  someWith(word: string, isWanted: (item: Item) => boolean): boolean {
    for (let position = 0; position < this.#count; position++) {
      if (this.#textAt(position).toLowerCase().includes(word) && this.#at(position).some(isWanted)) return true;
    }
    return false;
  }

  get isEmpty(): boolean {
    return !this.some(() => true);
  }

  /** With `most`, it reads no further than it must. */
  all(most = Infinity): Item[] {
    const items: Item[] = [];
    this.some((item) => items.push(item) >= most);
    return items;
  }

  /** The same passages, with something else made of what each names. */
  map<Made>(make: (items: readonly Item[]) => readonly Made[]): Passages<Made> {
    return new Passages(this.#count, (position) => make(this.#at(position)), this.#textAt);
  }

  concat(more: Passages<Item>): Passages<Item> {
    const count = this.#count;
    return new Passages(
      count + more.#count,
      (at) => (at < count ? this.#at(at) : more.#at(at - count)),
      (at) => (at < count ? this.#textAt(at) : more.#textAt(at - count)),
    );
  }

  #at(position: number): readonly Item[] {
    this.#items[position] ??= this.#read(position);
    return this.#items[position];
  }
}
