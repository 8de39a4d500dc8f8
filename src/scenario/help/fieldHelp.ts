import type * as z from 'zod/mini';
import { checkFieldsSchema } from '../schema/check';
import { conditionSchema, consumerSchema, retrySchema, ruleSchema, springSchema } from '../schema/consumer';
import { producerSchema, resendSchema } from '../schema/producer';
import { publishSchema } from '../schema/publish';
import { noteSchema, scenarioSchema, silenceSchema } from '../schema/scenario';
import { getSchema, scaleSchema, stepSchema } from '../schema/script';
import { bindingSchema, exchangeSchema, policySchema, queueSchema } from '../schema/topology';

// Kept apart from the schema so that the first load does without it. The compiler insists on a line for every field.

export const HELP_BY_SCHEMA = new Map<z.core.$ZodType, Readonly<Record<string, string>>>();

type Lines<Schema extends z.ZodMiniObject> = Readonly<Record<keyof Schema['shape'] & string, string>>;

export function describeFields<Schema extends z.ZodMiniObject>(schema: Schema, lines: Lines<Schema>): Lines<Schema> {
  HELP_BY_SCHEMA.set(schema, lines);
  return lines;
}

const vhost = 'Ignored: a scenario is one vhost. Allowed so that items can be copied from a definitions file.';

const message = {
  routing_key: 'What exchanges match against their bindings. The default exchange reads it as a queue name.',
  headers: 'Named, typed values that travel with the message. A headers exchange routes by them.',
  body: 'The content. RabbitMQ never reads it, but its size counts towards byte limits.',
  expiration: "The message's own TTL. It expires only once it reaches the head of a queue.",
  priority: 'From 0 to 255. Higher goes first in a priority queue; a quorum queue treats 5 and above as high.',
  persistent: 'Written to disk, so that it survives a restart in a durable queue.',
  mandatory: 'If it reaches no queue, it is returned to the publisher instead of being dropped.',
  reply_to: 'The queue that a reply should go to.',
  correlation_id: 'Copied onto the reply, so that the sender can tell which request it answers.',
};

const client = {
  node: 'The cluster node that it connects to. By default the first that answers.',
  connection: 'Clients that name the same connection share it, each on its own channel.',
};

/** A line of help for every field, such as `HELP.queue.durable`. */
export const HELP = {
  scenario: describeFields(scenarioSchema, {
    $schema: 'Where an editor finds the JSON Schema for this file.',
    version: 'The version of the scenario format.',
    title: 'A name for this scenario.',
    description: 'What this scenario shows.',
    seed: 'Decides every random draw. The same seed always gives the same run.',
    nodes: 'The names of the cluster nodes.',
    exchanges: 'Exchanges route each message to queues by their bindings.',
    queues: 'Queues hold messages until a consumer takes them.',
    bindings: 'Bindings tell an exchange which messages go to which queue or exchange.',
    policies: 'Settings for every queue or exchange whose name matches. Only one policy applies to each.',
    operator_policies: "An operator's limits, which apply on top of arguments and policies.",
    producers: 'Clients that publish messages.',
    consumers: 'Clients that take messages from queues.',
    script: 'Things done to the running broker, each at its moment.',
    checks: 'What must stay true of this design. They run again after each edit, and in "warren run".',
    notes: 'Text on the canvas.',
    silence: 'Findings that are intended, and need not be shown again.',
    lesson: 'Steps and a challenge that teach with this scenario.',
    layout:
      'Positions on the canvas, such as "queue:payments": [400, 80]. Anything not listed is placed automatically.',
  }),
  exchange: describeFields(exchangeSchema, {
    name: 'What publishers and bindings call this exchange.',
    type: 'How it routes: direct by equal key, topic by pattern, fanout to all, headers by header values.',
    durable: 'Still exists after a restart.',
    auto_delete: 'Deleted when the last binding from it is removed.',
    internal: 'Clients cannot publish to it. It is reached only by bindings and dead-lettering, or as an alternate.',
    arguments: 'Further settings, fixed when the exchange is declared.',
    vhost,
  }),
  queue: describeFields(queueSchema, {
    name: 'What consumers and bindings call this queue.',
    durable: 'Still exists after a restart. Its messages survive only if they are persistent.',
    auto_delete: 'Deleted when its last consumer goes.',
    exclusive: "Belongs to its first consumer's connection, and is deleted when that closes.",
    arguments: 'Further settings, fixed when the queue is declared. A policy can change settings later.',
    node: "Its home in a cluster, or a quorum queue's first leader. By default the first node.",
    vhost,
  }),
  binding: describeFields(bindingSchema, {
    source: 'The exchange that messages come from.',
    destination: 'The queue or exchange that matching messages go to.',
    destination_type: 'Whether the destination is a queue or an exchange.',
    routing_key: 'Direct: the exact key. Topic: a pattern, where * is one word and # any number. Otherwise ignored.',
    arguments: 'On a headers exchange, the headers to match, and "x-match".',
    vhost,
  }),
  policy: describeFields(policySchema, {
    name: 'What this policy is called.',
    pattern: 'A regular expression. It matches anywhere in a name unless anchored with ^ and $.',
    'apply-to': 'Which kinds of queue or exchange it can apply to.',
    priority: 'Of the policies that match, only the one with the highest priority applies.',
    definition: 'The settings, spelt without "x-".',
    vhost,
  }),
  publish: describeFields(publishSchema, {
    exchange: 'Where to publish. Empty means the default exchange.',
    ...message,
    node: 'The cluster node that its client connects to. By default the first.',
  }),
  producer: describeFields(producerSchema, {
    name: 'What this producer is called.',
    exchanges: 'The exchanges that it publishes to.',
    queues: 'Queues that it publishes to through the default exchange, with their name as the key.',
    ...message,
    routing_key: 'The key of each message. It can vary: {paid|failed} picks one, {1..9} a number, and {n} counts.',
    headers: `${message.headers} Text values can vary as the key can.`,
    rate: 'Sends a second. With neither a rate nor "every", it sends once.',
    every: 'The time between sends, instead of a rate.',
    random: 'Sends at irregular moments, at the same rate on average.',
    burst: 'How many messages each send holds.',
    count: 'Stops after this many messages.',
    start: 'When it begins.',
    stop: 'When it ends.',
    confirms: 'The broker tells it of each message that it has taken charge of, or refused.',
    resend: 'Sends a message again when it is not confirmed. It needs confirms.',
    ...client,
  }),
  resend: describeFields(resendSchema, {
    on_nack: 'Sends again when the broker refuses a message.',
    timeout: 'Sends again when no confirm comes within this time, which can make duplicates.',
  }),
  consumer: describeFields(consumerSchema, {
    name: 'What this consumer is called.',
    queues: 'The queues that it reads.',
    instances: 'How many copies run, each on its own channel. They compete for messages.',
    prefetch: 'How many unacked messages each instance may hold from a queue. 0 means no limit.',
    ack: 'Manual: the broker keeps a message until it is acked. Auto: it forgets it on sending, and prefetch is ignored.',
    processing_time: 'How long one message takes, or the shortest and the longest time.',
    priority: 'Consumers with a higher priority get messages first, while they have room.',
    exclusive: 'No other consumer may read its queues.',
    start: 'When it begins.',
    reconnect: 'How long it waits to come back after a crash or a lost connection. false means never.',
    rules: 'What it does with a message. The first rule that matches decides; with none, it acks.',
    spring: 'Behaves as a Spring AMQP listener.',
    ...client,
  }),
  rule: describeFields(ruleSchema, {
    when: 'All of these must hold. With none, the rule always matches.',
    do: 'What happens to the message. "hold" never answers, and "throw" is for a Spring listener.',
    exchange: 'For "republish": where the copy goes. Empty means the default exchange.',
    routing_key: 'For "republish": the key of the copy. By default the original key.',
    expiration: 'For "republish": the TTL of the copy.',
    exception: 'For "throw": the kind of exception, which decides what Spring tells the broker.',
  }),
  condition: describeFields(conditionSchema, {
    routing_key: 'A topic pattern that the key must match.',
    headers: 'Headers that the message must have, with these values.',
    min_attempt: 'From this attempt at the message on. The first is 1.',
    max_attempt: 'Up to this attempt at the message.',
    min_deaths: 'The message has been dead-lettered from this queue at least this often.',
    max_deaths: 'The message has been dead-lettered from this queue at most this often.',
    probability: 'The share of messages, from 0 to 1, for which the rule matches.',
  }),
  spring: describeFields(springSchema, {
    acknowledge_mode:
      "AUTO acks when the listener returns. NONE is RabbitMQ's auto-ack. MANUAL leaves it to the listener.",
    default_requeue_rejected: 'After an ordinary exception, the message is requeued instead of dead-lettered.',
    retry: 'Calls the listener again after an exception.',
  }),
  retry: describeFields(retrySchema, {
    max_attempts: 'How many calls in all, the first included.',
    backoff: 'The wait between calls.',
    stateful: 'Requeues between attempts. Otherwise the broker sees one long delivery.',
    recoverer: 'What happens when attempts run out. "none" acks the message, which loses it.',
    exchange: 'For the "republish" recoverer: where the copy goes.',
    routing_key: 'For the "republish" recoverer: the key of the copy. By default "error." and the original key.',
  }),
  action: describeFields(stepSchema, {
    at: 'When this happens, from the start of the run.',
    publish: 'Publishes one message.',
    purge: 'Removes every ready message from this queue.',
    get: 'Takes messages from a queue with basic.get.',
    replay_dead_letters: 'Sends the dead letters in this queue back to where they died.',
    send: 'Has this producer send one message now, even if it is paused or done.',
    pause_producer: 'Stops this producer from sending.',
    resume_producer: 'Lets this producer send again.',
    pause_consumer: 'Cancels this consumer’s subscriptions. It finishes the messages that it holds.',
    resume_consumer: 'Subscribes this consumer again.',
    scale_consumer: 'Changes how many instances of a consumer run.',
    crash_consumer: 'Crashes this consumer. What it had not acked is requeued.',
    declare_exchange: 'Declares an exchange. Declaring an existing one differently is refused.',
    declare_queue: 'Declares a queue. Declaring an existing one differently is refused.',
    delete_exchange: 'Deletes this exchange and its bindings.',
    delete_queue: 'Deletes this queue, its messages and its bindings.',
    bind: 'Adds a binding.',
    unbind: 'Removes a binding.',
    set_policy: 'Adds or replaces a policy.',
    clear_policy: 'Removes this policy.',
    set_operator_policy: 'Adds or replaces an operator policy.',
    clear_operator_policy: 'Removes this operator policy.',
    stop_node: 'Stops this node cleanly.',
    crash_node: 'Kills this node, without time to finish writing.',
    start_node: 'Starts this node again.',
    partition: 'Cuts these nodes off from the others.',
    heal: 'Ends the partition.',
    memory_alarm: 'Raises (true) or clears (false) the memory alarm, which blocks publishers.',
    drop_connection: 'Cuts this connection. A client that names no connection has one named after itself.',
  }),
  get: describeFields(getSchema, {
    queue: 'The queue to take from.',
    count: 'How many messages at most.',
    do: 'What happens to them afterwards.',
  }),
  scale: describeFields(scaleSchema, { name: 'The consumer.', instances: 'How many instances run from now on.' }),
  check: describeFields(checkFieldsSchema, {
    name: 'What this check is called in reports.',
    publish: 'A message to route, without sending it.',
    reaches: 'Exactly the queues that the message must reach.',
    at: 'The moment at which to look.',
    queue: 'The queue to look at.',
    ready: 'How many messages must be waiting in it.',
    unacked: 'How many of its messages must be with consumers.',
    received: 'How many messages must have entered it so far.',
    lost: 'How many messages may have been lost: usually 0.',
  }),
  note: describeFields(noteSchema, { name: 'What the layout calls this note.', text: 'What the note says.' }),
  silence: describeFields(silenceSchema, {
    rule: 'The name of the rule, such as "loss-without-dlx".',
    subject: 'The name that the finding is about. Without it, the rule is silenced everywhere.',
  }),
};
