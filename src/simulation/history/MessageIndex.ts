import { messageIdOf, type RunEvent } from '../events';

const GROUP_BITS = 7;

/**
 * Which messages a stretch of the run may have touched. Neighbouring ids share an entry, which keeps the index tiny:
 * a false hit costs only a needless replay.
 */
export class MessageIndex {
  private readonly groups = new Set<number>();
  // Under a backlog, events alternate between the newest messages and the oldest.
  private latest = -1;
  private beforeLatest = -1;

  touch(message: number): void {
    const group = message >>> GROUP_BITS;
    if (group === this.latest || group === this.beforeLatest) return;
    this.beforeLatest = this.latest;
    this.latest = group;
    this.groups.add(group);
  }

  touchEvent(event: RunEvent): void {
    const message = messageIdOf(event);
    if (message !== 0) this.touch(message);
  }

  mayHave(message: number): boolean {
    return this.groups.has(message >>> GROUP_BITS);
  }

  absorb(other: MessageIndex): void {
    for (const group of other.groups) this.groups.add(group);
  }
}
