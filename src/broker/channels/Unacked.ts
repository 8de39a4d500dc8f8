import { Deque } from '../collections/Deque';
import type { Delivery } from '../events';

const tagOf = (delivery: Delivery): number => delivery.deliveryTag;

/** A channel's unsettled deliveries, in order of tag. Settling the oldest, as most consumers do, costs least. */
export class Unacked {
  private deliveries = new Deque<Delivery>();
  /** Tags settled out of turn, whose deliveries are still in the deque. The first never is. */
  private settled = new Set<number>();

  get size(): number {
    return this.deliveries.length - this.settled.size;
  }

  add(delivery: Delivery): void {
    this.deliveries.push(delivery);
  }

  oldest(): Delivery | undefined {
    return this.deliveries.at(0);
  }

  take(tag: number): Delivery | undefined {
    if (this.oldest()?.deliveryTag === tag) return this.takeOldest();
    const delivery = this.find(tag);
    if (!delivery) return undefined;
    this.settled.add(tag);
    if (this.settled.size > this.size + 32) {
      this.deliveries = Deque.from(this.all());
      this.settled.clear();
    }
    return delivery;
  }

  /** Everything up to a tag that must itself be unsettled, or everything at all for 0. */
  takeUpTo(tag: number): Delivery[] | undefined {
    if (tag !== 0 && !this.find(tag)) return undefined;
    const taken: Delivery[] = [];
    while (this.size > 0 && (tag === 0 || this.oldest()!.deliveryTag <= tag)) taken.push(this.takeOldest());
    return taken;
  }

  all(): Delivery[] {
    return Array.from(this.deliveries).filter(({ deliveryTag }) => !this.settled.has(deliveryTag));
  }

  clone(): Unacked {
    const twin = new Unacked();
    twin.deliveries = this.deliveries.clone();
    twin.settled = new Set(this.settled);
    return twin;
  }

  private find(tag: number): Delivery | undefined {
    const delivery = this.deliveries.at(this.deliveries.firstIndexFrom(tag, tagOf));
    return delivery?.deliveryTag === tag && !this.settled.has(tag) ? delivery : undefined;
  }

  private takeOldest(): Delivery {
    const delivery = this.deliveries.shift()!;
    while (this.settled.size > 0 && this.settled.delete(this.oldest()!.deliveryTag)) this.deliveries.shift();
    return delivery;
  }
}
