// What a run leaves behind: lists of numbers, and the texts that they refer to.

export class Numbers {
  length = 0;
  items = new Int32Array(1024);

  push(number: number): void {
    if (this.length === this.items.length) {
      const larger = new Int32Array(2 * this.length);
      larger.set(this.items);
      this.items = larger;
    }
    this.items[this.length++] = number;
  }

  toArray(): Int32Array {
    return this.items.slice(0, this.length);
  }
}

export class Texts {
  readonly all: string[] = [];
  letters = 0;
  readonly #indexes = new Map<string, number>();

  indexOf(text: string): number {
    let index = this.#indexes.get(text);
    if (index === undefined) {
      // Half of a surrogate pair, as cutting a text can leave, is no text to Rust.
      index = this.all.push(text.replace(/\p{Surrogate}/gu, "\uFFFD")) - 1;
      this.#indexes.set(text, index);
      this.letters += text.length;
    }
    return index;
  }
}
