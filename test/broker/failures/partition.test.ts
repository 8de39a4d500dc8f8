import { expect, test } from 'vitest';
import { Lab, QUORUM, type Client } from '../Lab';

/** Three nodes, with a client on n1, which will be cut off, and one on n2. */
function beforeTheCut(): { lab: Lab; lone: Client; pair: Client } {
  const lab = new Lab(3);
  return { lab, lone: lab.client('n1'), pair: lab.client('n2') };
}

test('the pair is not interrupted if it has the leader', () => {
  const { lab, pair } = beforeTheCut();
  pair.declare(QUORUM);
  lab.broker.partition([['n1']]);
  pair.publish('m1');
  expect(pair.confirms).toEqual(['m1 ack']);
});

test('otherwise it elects one in a second, who stays after healing; what the lone side sent lands behind', () => {
  const { lab, lone, pair } = beforeTheCut();
  lone.declare(QUORUM);
  lone.publish('m1');
  lab.broker.partition([['n1'], ['n2', 'n3']]);
  lone.publish('m2');
  pair.publish('m3');
  lab.wait(999);
  expect(pair.confirms).toEqual([]);
  lab.wait(1);
  expect([lone.confirms, pair.confirms]).toEqual([['m1 ack'], ['m3 ack']]);
  lab.broker.heal();
  expect([lone.confirms, lab.ready()]).toEqual([
    ['m1 ack', 'm2 ack'],
    ['m1', 'm3', 'm2'],
  ]);
  expect(lab.broker.queue('q')?.leader).toBe('n2');
});

test('two consumers can hold one message', () => {
  const { lab, lone, pair } = beforeTheCut();
  pair.declare(QUORUM);
  lone.consume();
  pair.publish('m1');
  pair.consume();
  lab.broker.partition([['n1']]);
  expect([lone.received, pair.received, lone.heard('consumer-cancelled')]).toEqual([['m1'], ['m1 again 1'], []]);
});

test.each(['n1', 'n2'])(
  'an ack across the cut does nothing, and the consumer resumes by itself (leader on %s)',
  (leader) => {
    const { lab, lone, pair } = beforeTheCut();
    lab.client(leader).declare(QUORUM);
    lone.consume(1);
    pair.publish('m1');
    lab.broker.partition([['n1']]);
    lone.ack(1);
    lab.wait(5000);
    expect(lone.received).toEqual(['m1']);
    lab.broker.heal();
    expect([lone.received, lone.state, lone.heard('ack-ignored').length]).toEqual([['m1', 'm1 again 1'], 'open', 1]);
  },
);

test('a classic queue works on its own side, and looks crashed from the other', () => {
  const { lab, lone, pair } = beforeTheCut();
  lone.declare();
  pair.consume();
  lone.publish('m1');
  lab.broker.partition([['n1']]);
  lone.publish('m2');
  pair.publish('m3');
  expect([lone.confirms, pair.confirms]).toEqual([['m1 ack', 'm2 ack'], ['m3 nack']]);
  expect([pair.heard('consumer-cancelled').length, lab.ready()]).toEqual([1, ['m1 again', 'm2']]);
  expect(pair.declare({}, { passive: true }).status).toBe('waiting');
});

test('the pair can declare, and the lone node can use the queue after healing', () => {
  const { lab, lone, pair } = beforeTheCut();
  lab.broker.partition([['n1']]);
  pair.declare(QUORUM);
  lab.broker.heal();
  lone.publish('m1');
  expect(lab.ready()).toEqual(['m1']);
});

test('nothing restarts, so connections and all that is transient remain', () => {
  const { lab, lone, pair } = beforeTheCut();
  lone.declare({}, { exclusive: true });
  lone.publish('m1', { persistent: false });
  lab.broker.partition([['n1']]);
  lab.wait(10_000);
  lab.broker.heal();
  expect([lone.connected, pair.connected, lab.ready()]).toEqual([true, true, ['m1']]);
});
