import { messageIdOf, type RunEvent } from '../events';

const PAGE_BITS = 10;
const PAGE_WORDS = 1 << (PAGE_BITS - 5);

/** Which messages a stretch of the run has touched, as a bit for each. Ids come in runs, so the pages are few. */
export class MessageIndex {
  private readonly pages = new Map<number, Int32Array>();
  private latestNumber = -1;
  private latest: Int32Array = new Int32Array(0);

  touch(message: number): void {
    const number = message >>> PAGE_BITS;
    if (number !== this.latestNumber) {
      this.latestNumber = number;
      this.latest = this.page(number);
    }
    this.latest[(message >>> 5) & (PAGE_WORDS - 1)]! |= 1 << message;
  }

  touchEvent(event: RunEvent): void {
    const message = messageIdOf(event);
    if (message !== 0) this.touch(message);
  }

  /** Also true of a message that was here only in a future that an action has since replaced. */
  mayHave(message: number): boolean {
    return ((this.pages.get(message >>> PAGE_BITS)?.[(message >>> 5) & (PAGE_WORDS - 1)] ?? 0) & (1 << message)) !== 0;
  }

  absorb(other: MessageIndex): void {
    for (const [number, words] of other.pages) {
      const page = this.page(number);
      words.forEach((word, place) => (page[place]! |= word));
    }
  }

  private page(number: number): Int32Array {
    return this.pages.getOrInsertComputed(number, () => new Int32Array(PAGE_WORDS));
  }
}
