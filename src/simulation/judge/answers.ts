import { headerKeys } from '../../broker/channels/publishCommand';
import type { Challenge, Prediction } from '../../scenario/schema/lesson';
import type { Scenario } from '../../scenario/schema/scenario';
import { declareDesign } from '../declareDesign';
import { sameData } from '../sameData';
import { judge, measure, type Verdict } from './judge';

/** The indexes of the right options: of the scenario's queues for a publish, and otherwise of the choices. */
export function rightOptions(scenario: Scenario, { publish, count, choices }: Prediction, untilMs = 0): number[] {
  if (publish) {
    const { exchange, routing_key, headers } = publish;
    const { queues } = declareDesign(scenario).broker.route(exchange, [routing_key, ...headerKeys(headers)], headers);
    const reached = new Set(queues);
    return scenario.queues.flatMap(({ name }, index) => (reached.has(name) ? [index] : []));
  }
  const figure = count && measure(scenario, count, untilMs);
  return choices.flatMap(({ is, right }, index) => ((count ? is === figure : right) ? [index] : []));
}

/** Actions that look like a change to the design, but last only for the run that they are in. */
const RECONFIGURING = /^(scale|declare|delete|bind|unbind|set|clear)/;

export interface Marking {
  readonly passed: boolean;
  /** One for each goal. */
  readonly verdicts: readonly Verdict[];
  /** The clients that the trial did not take as the learner left them. */
  readonly overruled: readonly string[];
  /** The learner changed the running broker, and may take that for a change to the design. */
  readonly reconfiguredLive: boolean;
  /** What the broker would not declare. A design that RabbitMQ refuses does not pass. */
  readonly refusals: readonly string[];
}

/** `trial` is the learner's `attempt` with the challenge's own clients and traffic. */
export function markAttempt(attempt: Scenario, trial: Scenario, { goals, until }: Challenge): Marking {
  const verdicts = judge(trial, goals, until);
  const refusals = declareDesign(trial).refusals.map(({ text, advice }) => `${text}. ${advice}`);
  const overruled = (['producers', 'consumers'] as const).flatMap((section) => {
    const [theirs, ours] = [attempt, trial].map((it) => new Map(it[section].map((client) => [client.name, client])));
    return [...new Set([...ours!.keys(), ...theirs!.keys()])].filter(
      (name) => !sameData(theirs!.get(name), ours!.get(name)),
    );
  });
  const reconfiguredLive = attempt.script.some(
    (action) => RECONFIGURING.test(action.kind) && !trial.script.some((it) => sameData(it, action)),
  );
  return {
    passed: refusals.length === 0 && verdicts.every(({ holds }) => holds),
    verdicts,
    overruled,
    reconfiguredLive,
    refusals,
  };
}
