import { copyConsumer, type Consumer } from './Consumer';

/** A queue's consumers, and the rotation in which they take turns: highest priority first, then longest waiting. */
export class Consumers {
  /** By key, oldest first. */
  readonly all = new Map<string, Consumer>();
  private readonly byChannel = new Map<number, Map<string, Consumer>>();
  private rotation: Consumer[] = [];

  /** Adds it, without giving it a turn. */
  register(consumer: Consumer): void {
    const { key, channel } = consumer;
    this.all.set(key, consumer);
    this.byChannel.getOrInsert(channel, new Map()).set(key, consumer);
  }

  /** Whose turn it is. */
  next(): Consumer | undefined {
    return this.rotation[0];
  }

  /** Puts it behind all others of its priority, unless it is in the rotation already. */
  join(consumer: Consumer): void {
    if (consumer.inRotation) return;
    consumer.inRotation = true;
    const { rotation } = this;
    let index = rotation.length;
    for (; index > 0 && rotation[index - 1]!.priority < consumer.priority; index--) {
      rotation[index] = rotation[index - 1]!;
    }
    rotation[index] = consumer;
  }

  leave(consumer: Consumer): void {
    if (!consumer.inRotation) return;
    consumer.inRotation = false;
    const { rotation } = this;
    if (rotation[0] === consumer) rotation.shift();
    else rotation.splice(rotation.indexOf(consumer), 1);
  }

  handOverTurn(earlier: Consumer, consumer: Consumer): void {
    if (!earlier.inRotation) return;
    this.rotation[this.rotation.indexOf(earlier)] = consumer;
    consumer.inRotation = true;
  }

  sendToBack(consumer: Consumer): void {
    if (this.rotation.length === 1) return;
    this.leave(consumer);
    this.join(consumer);
  }

  remove(consumer: Consumer): void {
    this.leave(consumer);
    this.all.delete(consumer.key);
    const siblings = this.byChannel.get(consumer.channel);
    if (siblings?.delete(consumer.key) && siblings.size === 0) this.byChannel.delete(consumer.channel);
  }

  onChannel(channel: number): Consumer[] {
    return Array.from(this.byChannel.get(channel)?.values() ?? []);
  }

  copyFrom(other: Consumers): this {
    for (const consumer of other.all.values()) this.register(copyConsumer(consumer));
    this.rotation = other.rotation.map(({ key }) => this.all.get(key)!);
    return this;
  }
}
