export class Connection {
  /** Channel ids, by their number within the connection. */
  channels = new Map<number, number>();
  exclusiveQueues = new Set<number>();
  /** It has published during a memory alarm, so the broker reads nothing more from it. */
  blocked = false;

  constructor(
    readonly id: number,
    readonly name: string,
    readonly node: string,
  ) {}

  /** Counts up, and fills gaps once channels have closed. */
  freeChannelNumber(): number {
    const { size } = this.channels;
    let number = size > 0 && this.channels.has(size) && !this.channels.has(size + 1) ? size + 1 : 1;
    while (this.channels.has(number)) number++;
    return number;
  }

  clone(): Connection {
    const twin = new Connection(this.id, this.name, this.node);
    twin.channels = new Map(this.channels);
    twin.exclusiveQueues = new Set(this.exclusiveQueues);
    twin.blocked = this.blocked;
    return twin;
  }
}
