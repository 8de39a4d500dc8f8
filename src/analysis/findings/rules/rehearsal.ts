import type { AmqpError } from '../../../broker/errors';
import { formatDuration } from '../../../scenario/duration';
import { quoted } from '../../../scenario/problem';
import { publishSchema } from '../../../scenario/schema/publish';
import { type Action, changesTopology } from '../../../scenario/schema/script';
import { adviceFor } from '../../../simulation/design/advice';
import { Run } from '../../../simulation/Run';
import { scriptSteps } from '../../../simulation/script/steps';
import { exchangeLabel } from '../../prose';
import { withKey } from '../../search/messageClasses';
import { publishing, publishOf } from '../demonstrations';
import type { Design } from '../Design';
import type { Mistake } from '../finding';
import { insert, remove } from '../fixes';
import type { Send } from '../sends';
import { refusalSentence } from '../wording';

/** Something to try on the broker, and the mistake that a refusal of it reveals. */
interface Trial {
  readonly action: Action;
  readonly blame: (error: AmqpError) => Mistake;
}

/** Plays the script's declarations and each client's first step at one instant, to hear what the broker refuses. */
export function refusedActions(design: Design): Mistake[] {
  const { scenario, broker } = design;
  const sends = design.sends.filter(({ node }) => node);
  // What the design lacks is tried last, since the script may declare it.
  const trials = [
    ...secondDeclarations(design),
    ...sends.filter((send) => isDoubtful(design, send)).map(sendTrial),
    ...scriptSteps(scenario.script)
      .filter(({ action }) => changesTopology(action) || action.kind === 'publish')
      .map(({ action, index }) => scriptTrial(design, action, index)),
    ...sends.filter(({ exchange }) => !broker.exchange(exchange)).map(sendTrial),
    ...scenario.consumers.flatMap(({ name, queues }) =>
      queues.filter((queue) => !broker.queue(queue)).map((queue) => consumeTrial(design, name, queue)),
    ),
  ];
  if (trials.length === 0) return [];

  const mistakes: Mistake[] = [];
  const script = trials.map(({ action }) => ({ ...action, at: 0 }));
  new Run({ ...scenario, producers: [], consumers: [], script }).lookAhead(
    0,
    (event) => {
      // 405 is the lock on an exclusive queue, whose owner takes no part in the rehearsal.
      if (event.type !== 'action-done' || !event.refusal || [0, 405].includes(event.refusal.code)) return;
      mistakes.push(trials[event.index]!.blame(event.refusal));
    },
    Infinity,
  );
  return mistakes;
}

/** An import skips a name that it has seen, but the two entries stand for clients that disagree. */
function secondDeclarations(design: Design): Trial[] {
  const { queues, exchanges } = design.scenario;
  const trial = (kind: 'queue' | 'exchange', name: string, index: number, action: Action): Trial[] => {
    const at = design.at(kind, name);
    const path = [`${kind}s`, index];
    const blame = (error: AmqpError): Mistake => ({
      rule: 'redeclare-mismatch',
      ...at,
      path,
      severity: 'warning',
      message: `${quoted(name)} is listed twice, and an import keeps the first. ${refusalSentence('a client that declares the second', error)}`,
      advice: adviceFor(error),
      fix: { label: 'Remove the second', patches: [remove(path)] },
    });
    return at.path[1] === index ? [] : [{ action, blame }];
  };
  return [
    ...exchanges.flatMap((it, index) =>
      trial('exchange', it.name, index, { at: 0, kind: 'declare_exchange', declare_exchange: it }),
    ),
    ...queues.flatMap((it, index) =>
      trial('queue', it.name, index, { at: 0, kind: 'declare_queue', declare_queue: it }),
    ),
  ];
}

function isDoubtful({ broker }: Design, { exchange, expiration }: Send): boolean {
  const view = broker.exchange(exchange);
  return view !== undefined && (view.internal || expiration !== undefined);
}

function sendTrial({ sender, node, path, exchange, messages, expiration }: Send): Trial {
  const publish = { ...publishOf(exchange, messages[0] ?? withKey('')), expiration };
  return {
    action: { at: 0, kind: 'publish', publish: publishSchema.parse({ exchange, expiration }) },
    blame: (error) => ({
      rule: 'broker-refuses',
      subject: sender,
      node,
      path,
      message: refusalSentence(
        `what ${quoted(sender)} publishes to ${exchangeLabel(exchange)}, and closes its channel`,
        error,
      ),
      advice: adviceFor(error),
      demonstration: publishing(publish),
    }),
  };
}

/** A purge is refused in the same words as a subscription to a queue that does not exist. */
function consumeTrial(design: Design, consumer: string, queue: string): Trial {
  const isDeclared = design.at('queue', queue).path.length > 0;
  return {
    action: { at: 0, kind: 'purge', purge: queue },
    blame: (error) => ({
      rule: 'broker-refuses',
      ...design.at('consumer', consumer),
      message: refusalSentence(`to let ${quoted(consumer)} consume from ${quoted(queue)}`, error),
      advice: adviceFor(error),
      fix: isDeclared ? undefined : { label: 'Declare the queue', patches: [insert('queues', { name: queue })] },
    }),
  };
}

function subjectOf(design: Design, action: Action): Pick<Mistake, 'subject' | 'node'> {
  if (action.kind === 'declare_queue') return design.at('queue', action.declare_queue.name);
  if (action.kind === 'declare_exchange') return design.at('exchange', action.declare_exchange.name);
  return { subject: 'script' };
}

function scriptTrial(design: Design, action: Action, index: number): Trial {
  return {
    action,
    blame: (error) => ({
      rule: error.text.includes('inequivalent arg') ? 'redeclare-mismatch' : 'broker-refuses',
      ...subjectOf(design, action),
      path: ['script', index],
      message: refusalSentence(`the script's ${action.kind} at ${formatDuration(action.at)}`, error),
      advice: adviceFor(error),
      fix: { label: 'Remove the action', patches: [remove(['script', index])] },
    }),
  };
}
