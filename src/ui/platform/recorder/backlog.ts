type Timed = { readonly time: number; readonly frame: { close(): void } };

/** Frames that wait for the encoder, or for a snap. It closes whatever it lets go. */
export class Backlog<Item extends Timed> {
  private items: Item[] = [];

  push(item: Item): void {
    this.items.push(item);
  }

  /** The caller closes it. */
  shift(): Item | undefined {
    return this.items.shift();
  }

  dropBefore(time: number): void {
    this.keep((item) => item.time >= time);
  }

  keepLatest(count: number): void {
    this.keep((_, index) => index >= this.items.length - count);
  }

  /**
   * Where the encoder cannot keep up, every other frame of the older half goes. The newest are spared, because a play
   * ends on its deciding frames.
   */
  thinTo(count: number): void {
    if (this.items.length > count) this.keep((_, index) => index % 2 === 0 || index > count / 2);
  }

  private keep(isWanted: (item: Item, index: number) => boolean): void {
    const wanted = this.items.map(isWanted);
    this.items.forEach(({ frame }, index) => wanted[index] || frame.close());
    this.items = this.items.filter((_, index) => wanted[index]);
  }
}
