import type { Message } from '../../broker/message';
import { countOf } from '../../scenario/countOf';
import { formatDuration } from '../../scenario/duration';
import { quoted } from '../../scenario/problem';
import type { Claim, Figure } from '../../scenario/schema/lesson';

/** What a message does, once and not at all. */
function verbs(figure: Figure): readonly [did: string, didNot: string] {
  const queue = figure.queue === undefined ? 'a queue' : quoted(figure.queue);
  const consumer = figure.consumer === undefined ? 'a consumer' : quoted(figure.consumer);
  switch (figure.measure) {
    case 'received':
      return [`entered ${queue}`, `never entered ${queue}`];
    case 'ready':
      return [`remained in ${queue}`, `did not end up in ${queue}`];
    case 'unacked':
      return [`stayed unacked with ${consumer}`, `did not stay unacked with ${consumer}`];
    case 'delivered':
      return [`went to ${consumer}`, `never went to ${consumer}`];
    case 'tried':
    case 'delay_ms':
      return [`got tried by ${consumer}`, `never got tried by ${consumer}`];
    case 'done':
      return [`got processed by ${consumer}`, `never got processed by ${consumer}`];
    case 'died':
      return [`died in ${queue}`, `did not die in ${queue}${figure.reason ? ` as ${quoted(figure.reason)}` : ''}`];
    case 'lost':
      return ['got lost without the producer knowing', 'did not get lost'];
    case 'refused':
      return ['failed, and the producer was told', 'brought the producer no warning'];
    case 'confirmed':
      return ['got a confirm', 'got no confirm'];
    case 'errors':
      return ['caused an error', 'caused no error'];
  }
}

function nameOf({ body, routingKey }: Message): string {
  return body ? `The message ${quoted(body)}` : `A message with the key ${quoted(routingKey)}`;
}

/** What was found, as a sentence: of one message, or of all together. */
export function describeFigure(figure: Claim, value: number | null, message: Message | null): string {
  const isState = figure.measure === 'ready' || figure.measure === 'unacked';
  const when = figure.at === undefined ? '' : ` ${isState ? 'after' : 'in the first'} ${formatDuration(figure.at)}`;
  if (figure.measure === 'errors') return `The broker closed ${countOf(value ?? 0, 'channel')} with an error${when}.`;
  if (figure.measure === 'delay_ms') {
    const subject = message ? nameOf(message) : 'A message';
    const next = figure.attempt ? `try ${figure.attempt}` : 'its next try';
    return value === null
      ? `${subject} never got to ${next}.`
      : `${subject} got to ${next} after ${formatDuration(value)}.`;
  }
  const [did, didNot] = verbs(figure);
  if (!message) return `${value ? countOf(value, 'message') : 'No message'} ${did}${when}.`;
  if (!value) return `${nameOf(message)} ${didNot}${when}.`;
  const times = value > 1 ? ` ${countOf(value, 'time')}` : (figure.is ?? figure.min ?? 0) > 1 ? ' only once' : '';
  return `${nameOf(message)} ${did}${times}${when}.`;
}
