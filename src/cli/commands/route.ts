import { plainText } from '../../analysis/prose';
import { explainRouting } from '../../analysis/routing/explainRouting';
import type { BindingExplanation, ExchangeExplanation } from '../../analysis/routing/explanation';
import type { Broker } from '../../broker/Broker';
import { headerKeys } from '../../broker/channels/publishCommand';
import { type FieldValue, isList } from '../../broker/fieldValue';
import { InputError } from '../../formats/InputError';
import { countOf } from '../../scenario/countOf';
import { refuseIfTooLong } from '../../scenario/edits/refused';
import { parseFieldValue } from '../../scenario/json/parseFieldValue';
import { printValue } from '../../scenario/json/printJson';
import type { JsonValue } from '../../scenario/patch';
import { nearestName } from '../../scenario/nearestName';
import { quoted } from '../../scenario/problem';
import { declareDesign } from '../../simulation/declareDesign';
import type { ExitCode, Invocation } from '../commandTable';
import { loadFile } from '../loadFile';
import { refusalWarning } from '../refusalWarning';

export async function route(invocation: Invocation): Promise<ExitCode> {
  const { key = '', header = [], json } = invocation.options;
  // The management tools' name for it.
  const exchange = invocation.options.exchange === 'amq.default' ? '' : invocation.options.exchange;
  if (exchange === undefined) throw new InputError('Say where to publish with --exchange X, or --exchange "".');
  const tooLong = refuseIfTooLong('A routing key', key);
  if (tooLong) throw new InputError(tooLong.refused);
  const headers = new Map(header.map(readHeader));
  const { scenario } = await loadFile(invocation);
  const { broker, refusals } = declareDesign(scenario);
  if (exchange !== '' && !broker.exchange(exchange)) {
    const refusal = refusals.find(
      ({ path }) => path[0] === 'exchanges' && scenario.exchanges[path[1]]?.name === exchange,
    );
    throw new InputError(
      refusal ? `RabbitMQ refuses that exchange: ${refusal.text}` : noSuchExchange(broker, exchange),
    );
  }
  if (broker.exchange(exchange)?.internal) {
    invocation.terminal.warn([`${quoted(exchange)} is internal, so a client could not publish this message to it.`]);
  }
  invocation.terminal.warn(refusalWarning('This', refusals.length));

  const explained = explainRouting(broker, { exchange, keys: [key, ...headerKeys(headers)], headers });
  const queues = explained.queues.toSorted();
  if (json) {
    const bindings = explained.exchanges.flatMap((each) => each.bindings.map(bindingJson));
    invocation.terminal.printJson({ queues, bindings });
  } else {
    const outcome =
      queues.length > 0 ? `Reaches ${countOf(queues.length, 'queue')}: ${queues.join(', ')}` : 'Reaches no queue.';
    invocation.terminal.print([outcome, ...explained.exchanges.flatMap(describeExchange)]);
  }
  return 0;
}

function readHeader(argument: string): [string, FieldValue] {
  const equals = argument.indexOf('=');
  if (equals < 1) throw new InputError(`--header takes NAME=VALUE, not ${quoted(argument)}.`);
  const text = argument.slice(equals + 1);
  const parsed = isStrictJson(text) ? parseFieldValue(text) : { value: text };
  if ('error' in parsed) throw new InputError(`--header: ${parsed.error}`);
  const name = argument.slice(0, equals);
  const tooLong = refuseIfTooLong('A header’s name', name);
  if (tooLong) throw new InputError(tooLong.refused);
  if ((name === 'CC' || name === 'BCC') && !isList(parsed.value)) {
    throw new InputError(`RabbitMQ refuses a ${name} header that is not a list of keys, such as '${name}=["a.b"]'.`);
  }
  return [name, parsed.value];
}

/** The exact parser allows comments, and so would read `1//2` as 1. */
function isStrictJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

function noSuchExchange(broker: Broker, name: string): string {
  const nearest = nearestName(name, Array.from(broker.exchanges(), (exchange) => exchange.name).filter(Boolean));
  return `There is no exchange ${quoted(name)}. The nearest is ${quoted(nearest)}.`;
}

function bindingJson({ binding, matched, reason }: BindingExplanation): JsonValue {
  return {
    source: binding.source,
    destination: binding.destination,
    destination_type: binding.destinationType,
    routing_key: binding.routingKey,
    arguments: binding.arguments,
    matched,
    reason: plainText(reason),
  };
}

function describeExchange({ name, type, remark, bindings }: ExchangeExplanation): string[] {
  const lines = bindings.flatMap(({ binding, matched, reason }) => {
    const terms = binding.arguments.size > 0 ? printValue(binding.arguments) : JSON.stringify(binding.routingKey);
    const destination = `${binding.destinationType} ${binding.destination}`;
    return [`  ${matched ? 'hit ' : 'miss'}  ${terms} -> ${destination}`, `        ${plainText(reason)}`];
  });
  const heading = name === '' ? 'The default exchange' : `Exchange ${name} (${type})`;
  return ['', heading, ...lines, ...(remark.length > 0 ? [`  ${plainText(remark)}`] : [])];
}
