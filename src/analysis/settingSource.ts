import type { Setting } from '../broker/policies/types';
import { code, prose, type Prose } from './prose';

/** Where a setting came from, in a form that follows a noun: "the TTL, set by policy retry". */
export function settingSource({ key, source, policy }: Setting): Prose {
  switch (source) {
    case 'argument':
      return prose`set by the argument ${code(key === 'alternate-exchange' ? key : `x-${key}`)}`;
    case 'policy':
      return prose`set by ${code(key)} in policy ${{ policy: policy! }}`;
    case 'operator-policy':
      return prose`set by ${code(key)} in operator policy ${{ policy: policy!, operator: true }}`;
    case 'default':
      return prose`RabbitMQ's default ${code(key)}`;
  }
}
