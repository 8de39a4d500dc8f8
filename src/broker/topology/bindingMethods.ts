import type { Channel } from '../channels/Channel';
import { awaitMajority } from '../cluster/waits';
import type { Core } from '../Core';
import { erlangTerm, typeName } from '../erlangTerms';
import { refuse } from '../errors';
import { MATCH_MODES } from '../routing/headersMatch';
import { bindingIdentity, type Exchange } from './Exchange';
import { accessQueue, requireExchange, requireQueue, assertAccess } from './lookup';
import { assertNotDefault, expandQueueName, withoutLineBreaks } from './names';
import { removeBindings } from './removal';
import type { Binding } from './types';

export function bind(core: Core, channel: Channel, given: Binding): null {
  const binding = resolveNames(channel, given);
  const source = requireExchange(core, binding.source);
  const queue = binding.destinationType === 'queue' ? requireQueue(core, binding.destination) : null;
  if (!queue) requireExchange(core, binding.destination);
  const problem = bindingProblem(source, binding);
  if (problem) refuse('PRECONDITION_FAILED', problem);
  if (queue) assertAccess(queue, channel);
  awaitMajority(core, channel, 'Could not add binding due to timeout');
  const identity = bindingIdentity(binding);
  if (source.bindings.has(identity)) return null;
  core.editTopology().addBinding(identity, binding);
  core.emit({ type: 'bound', binding });
  return null;
}

export function unbind(core: Core, channel: Channel, given: Binding): null {
  const resolved = resolveNames(channel, given);
  awaitMajority(core, channel, 'Could not remove binding due to timeout');
  const binding = core.topology.exchanges.get(resolved.source)?.bindings.get(bindingIdentity(resolved));
  if (binding?.destinationType === 'queue') accessQueue(core, channel, binding.destination);
  if (binding) removeBindings(core, [binding]);
  return null;
}

function resolveNames(channel: Channel, binding: Binding): Binding {
  const { destinationType } = binding;
  const named = destinationType === 'queue' ? expandQueueName(channel, binding.destination) : binding.destination;
  const routingKey = binding.destination === '' && binding.routingKey === '' ? named : binding.routingKey;
  const source = withoutLineBreaks(binding.source);
  const destination = withoutLineBreaks(named);
  assertNotDefault(source);
  if (destinationType === 'exchange') assertNotDefault(destination);
  return { source, destination, destinationType, routingKey, arguments: binding.arguments };
}

function bindingProblem({ routing }: Exchange, binding: Binding): string | null {
  if (routing === 'x-consistent-hash') {
    const key = binding.routingKey;
    if (!/^[+-]?\d+$/.test(key)) return `The binding key must be an integer: ${erlangTerm(key)}`;
    return Number(key) < 1 ? 'The binding key must be greater than 0' : null;
  }
  const mode = binding.arguments.get('x-match');
  if (routing !== 'headers' || mode === undefined || MATCH_MODES.some((known) => known === mode)) return null;
  return typeof mode === 'string'
    ? `Invalid x-match field value ${erlangTerm(mode)}; expected all, any, all-with-x, or any-with-x`
    : `Invalid x-match field type ${typeName(mode)} (value ${erlangTerm(mode)}); expected longstr`;
}
