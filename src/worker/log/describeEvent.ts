import type { CloseCause, RequeueCause, WaitReason } from '../../broker/events';
import type { Binding } from '../../broker/topology/types';
import { describeAction } from '../../scenario/describeAction';
import { formatDuration } from '../../scenario/duration';
import { nodeId, type NodeId } from '../../scenario/graphIds';
import type { ClientChange, ClientRef, Derivation, Handled, Outcome, RunEvent } from '../../simulation/events';
import { missOf } from '../../simulation/ledger/Ledger';
import { DEATH_WORDS, LOSS_WORDS, MISS_WORDS } from '../../simulation/ledger/wording';

export interface Description {
  readonly text: string;
  /** The exchanges and queues that it concerns. */
  readonly nodes: readonly NodeId[];
}

const QUEUES_NAMED = 6;

const REQUEUE_WORDS: Record<RequeueCause, string> = {
  nack: 'nack with requeue',
  'channel-closed': 'the channel closed',
  'node-down': 'a node went down',
  'cut-off': 'the consumer was cut off',
};

const CLOSE_WORDS: Record<CloseCause, string> = {
  client: 'by the client',
  error: 'by an error',
  'consumer-timeout': 'by the consumer timeout',
  dropped: 'with its connection',
  'node-stopped': 'as its node stopped',
  'node-crashed': 'as its node crashed',
};

export const WAIT_WORDS: Record<WaitReason, string> = {
  'memory-alarm': 'the memory alarm to clear',
  'no-majority': 'a majority of nodes',
  'no-leader': 'a leader',
  'home-unreachable': "the queue's home node",
};

const OUTCOME_WORDS: Record<Outcome, string> = {
  ack: 'processed it',
  requeue: 'asked for it to be requeued',
  reject: 'rejected it',
  republish: 'republished it',
  reply: 'replied',
  crash: 'crashed on it',
  hold: 'left it unanswered',
  ack_twice: 'acked it twice',
  retry: 'will try it again',
  discard: 'discarded it',
};

const DERIVATION_WORDS: Record<Derivation, string> = {
  republish: 'Republished',
  reply: 'Answered',
  resend: 'Sent again',
  replay: 'Sent back',
};

const CHANGE_WORDS: Record<ClientChange, string> = {
  connected: 'opened a channel',
  unreachable: 'found no node to connect to',
  crashed: 'crashed',
  'gave-up': 'stopped, because its queues are missing',
};

function who(client: ClientRef | null): string {
  if (!client || client.kind === 'script') return 'the script';
  return client.instance > 1 ? `${client.name} #${client.instance}` : client.name;
}

const exchangeName = (name: string): string => name || 'the default exchange';
const about = (text: string, ...nodes: NodeId[]): Description => ({ text, nodes });
const inQueue = (text: string, queue: string): Description => about(text, nodeId('queue', queue));
const atExchange = (text: string, exchange: string): Description => about(text, nodeId('exchange', exchange));

function queueList(queues: readonly string[]): string {
  const more = queues.length > QUEUES_NAMED ? ` and ${queues.length - QUEUES_NAMED} more` : '';
  return queues.slice(0, QUEUES_NAMED).join(', ') + more || 'no queue';
}

function handled({ client, outcome, rule, attempt, thrown, again, copy }: Handled): Description {
  const notes = [rule !== null && `rule ${rule + 1}`, attempt > 1 && `attempt ${attempt}`].filter(Boolean);
  const deed = `${thrown ? 'threw, and ' : ''}${OUTCOME_WORDS[outcome]}${again ? ' a second time' : ''}`;
  return inQueue(`${who(client)} ${deed}${notes.length > 0 ? ` (${notes.join(', ')})` : ''}`, copy.queue);
}

function binding(verb: string, { source, destination, destinationType, routingKey }: Binding): Description {
  const text = `${verb} ${source} → ${destination}${routingKey ? ` with ${routingKey}` : ''}`;
  return about(text, nodeId('exchange', source), nodeId(destinationType, destination));
}

/** One line for the event log. `client` is whoever holds the event's channel. */
export function describeEvent(event: RunEvent, client: ClientRef | null): Description {
  switch (event.type) {
    case 'published':
      return atExchange(
        `Published by ${who(client)} to ${exchangeName(event.message.exchange)}`,
        event.message.exchange,
      );
    case 'routed':
      return {
        text: `Routed by ${exchangeName(event.message.exchange)} to ${queueList(event.route.queues)}`,
        nodes: event.route.steps.map(({ exchange }) => nodeId('exchange', exchange)),
      };
    case 'unroutable':
      return atExchange(
        `Unroutable at ${exchangeName(event.message.exchange)}, ${event.returned ? 'returned' : 'dropped'}`,
        event.message.exchange,
      );
    case 'discarded':
      return atExchange(`Never routed: ${event.error?.text ?? MISS_WORDS.discarded}`, event.message.exchange);
    case 'delayed':
      return atExchange(`Delayed by ${event.exchange} until ${formatDuration(event.dueMs)}`, event.exchange);
    case 'stalled':
      return inQueue(`Waiting for ${event.queue} to have a leader`, event.queue);
    case 'released':
      return about(`Message ${event.messageId} waits no longer`);
    case 'refused':
      return inQueue(
        `${missOf(event) ? 'Refused' : 'Dead letter refused'} by ${event.queue} (${event.reason})`,
        event.queue,
      );
    case 'enqueued':
      return inQueue(
        `${event.origin === 'forgotten-ack' ? 'Back after a forgotten ack' : 'Enqueued'} in ${event.copy.queue}`,
        event.copy.queue,
      );
    case 'delivered':
      return inQueue(
        `${event.copy.redelivered ? 'Redelivered' : 'Delivered'} from ${event.copy.queue} to ${who(client)}`,
        event.copy.queue,
      );
    case 'handled':
      return handled(event);
    case 'acked':
      return inQueue(
        `${event.by === 'auto-ack' ? 'Auto-acked for' : 'Acked by'} ${who(client)} in ${event.copy.queue}`,
        event.copy.queue,
      );
    case 'ack-ignored':
      return inQueue(`An answer from ${who(client)} came too late for ${event.copy.queue}`, event.copy.queue);
    case 'requeued':
      return inQueue(`Requeued in ${event.copy.queue}: ${REQUEUE_WORDS[event.cause]}`, event.copy.queue);
    case 'died':
      return inQueue(`Died in ${event.copy.queue}: ${DEATH_WORDS[event.reason]}`, event.copy.queue);
    case 'held':
      return inQueue(`Kept by ${event.copy.queue} to try again: ${LOSS_WORDS[event.reason]}`, event.copy.queue);
    case 'dead-lettered':
      return inQueue(`Dead-lettered from ${event.copy.queue}`, event.copy.queue);
    case 'lost':
    case 'abandoned':
      return inQueue(`Lost from ${event.copy.queue}: ${LOSS_WORDS[event.reason]}`, event.copy.queue);
    case 'derived':
      return about(`${DERIVATION_WORDS[event.how]} as message ${event.message}`);
    case 'confirmed':
      return about(`${event.ack ? 'Confirmed' : 'Nacked'} to ${who(client)}`);
    case 'returned':
      return about(`Returned to ${who(client)}: 312 NO_ROUTE`);
    case 'client-changed':
      return about(`${who(client)} ${CHANGE_WORDS[event.change]}`);
    case 'consumer-cancelled':
      return inQueue(
        `${who(client)} was cancelled: ${event.queue} is ${event.cause === 'queue-deleted' ? 'deleted' : 'unavailable'}`,
        event.queue,
      );
    case 'waiting':
      return about(`${event.command.method} from ${who(client)} waits for ${WAIT_WORDS[event.reason]}`);
    case 'answered':
      return about(`${event.command.method} from ${who(client)} was answered`);
    case 'channel-closed':
      return about(
        `The channel of ${who(client)} closed${event.error ? `: ${event.error.code} ${event.error.text}` : ` ${CLOSE_WORDS[event.cause]}`}`,
      );
    case 'connection-closed':
      return about(`Connection ${event.connection} closed`);
    case 'connection-blocked':
      return about(`Connection ${event.connection} is blocked: low on memory`);
    case 'connection-unblocked':
      return about(`Connection ${event.connection} is unblocked`);
    case 'action':
      return about(describeAction(event.action));
    case 'action-done':
      return about(`Refused: ${event.refusal?.text}`);
    case 'exchange-declared':
      return atExchange(`Exchange ${event.exchange.name} was declared`, event.exchange.name);
    case 'exchange-deleted':
      return atExchange(`Exchange ${event.exchange.name} was deleted (${event.cause})`, event.exchange.name);
    case 'queue-declared':
      return inQueue(`Queue ${event.queue.name} was declared`, event.queue.name);
    case 'queue-deleted':
      return inQueue(`Queue ${event.queue.name} was deleted (${event.cause})`, event.queue.name);
    case 'bound':
      return binding('Bound', event.binding);
    case 'unbound':
      return binding('Unbound', event.binding);
    case 'policy-set':
      return about(`Policy ${event.policy.name} was set`);
    case 'policy-cleared':
      return about(`Policy ${event.policy.name} was cleared`);
    case 'node-changed':
      return about(`Node ${event.node} is now ${event.state}`);
    case 'network-changed':
      return about(
        event.sides.length > 1
          ? `Partition: ${event.sides.map((side) => side.join(', ')).join(' | ')}`
          : 'The partition has healed',
      );
    case 'alarm-changed':
      return about(`The memory alarm on ${event.node} is ${event.on ? 'on' : 'off'}`);
    case 'leader-changed':
      return inQueue(
        `${event.queue} is ${event.leader === null ? 'unavailable' : `now served by ${event.leader}`}`,
        event.queue,
      );
    case 'halted':
      return about('The run halted: dead letters multiplied without end');
  }
}
