import { refuseIfTooLong } from '../edits/refused';
import { type JsonNode, nearestNode } from '../json/parseJson';
import type { JsonPath, UnplacedProblem } from '../problem';
import type { Publish } from '../schema/publish';
import type { Scenario } from '../schema/scenario';
import { longestExample } from '../template';

type Message = Pick<Publish, 'routing_key' | 'headers' | 'reply_to' | 'correlation_id'>;

/**
 * Names and keys that AMQP cannot carry. No client could send such a message, so that is an error. In the topology it
 * is a warning, so that a definitions file still opens.
 */
export function lengthProblems(root: JsonNode, scenario: Scenario): UnplacedProblem[] {
  const problems: UnplacedProblem[] = [];
  const check = (severity: UnplacedProblem['severity'], what: string, text: string | undefined, path: JsonPath) => {
    const message = text && refuseIfTooLong(what, text)?.refused;
    if (!message) return;
    const { offset, length } = nearestNode(root, path);
    problems.push({ severity, message, path, offset, length });
  };
  const checkMessage = (message: Message, path: JsonPath, expand = (text: string): string => text): void => {
    check('error', 'A routing key', expand(message.routing_key), [...path, 'routing_key']);
    check('error', 'A correlation id', expand(message.correlation_id ?? ''), [...path, 'correlation_id']);
    check('error', 'A reply-to address', message.reply_to, [...path, 'reply_to']);
    for (const name of message.headers.keys()) check('error', 'A header’s name', name, [...path, 'headers', name]);
  };

  for (const section of ['exchanges', 'queues'] as const) {
    scenario[section].forEach(({ name }, i) => check('warning', 'A name', name, [section, i, 'name']));
  }
  scenario.bindings.forEach((it, i) =>
    check('warning', 'A binding key', it.routing_key, ['bindings', i, 'routing_key']),
  );
  scenario.producers.forEach((producer, i) => checkMessage(producer, ['producers', i], longestExample));
  scenario.script.forEach((it, i) => it.kind === 'publish' && checkMessage(it.publish, ['script', i, 'publish']));
  scenario.checks.forEach((it, i) => it.kind === 'reaches' && checkMessage(it.publish, ['checks', i, 'publish']));
  scenario.consumers.forEach(({ rules }, i) =>
    rules.forEach(({ routing_key }, j) =>
      check('error', 'A routing key', routing_key, ['consumers', i, 'rules', j, 'routing_key']),
    ),
  );
  return problems;
}
