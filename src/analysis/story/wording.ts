import type { AmqpError } from '../../broker/errors';
import { nodeId } from '../../scenario/graphIds';
import { adviceFor } from '../../simulation/design/advice';
import type { ClientRef } from '../../simulation/events';
import { code, prose, type Prose } from '../prose';

/** "400 ms", "1.8 s" or "2 min 5 s". */
export function timeText(ms: number): string {
  if (ms < 1000) return `${ms} ms`;
  if (ms < 120_000) return `${ms / 1000} s`;
  const seconds = Math.round(ms / 1000);
  const parts = [
    [Math.floor(seconds / 3600), 'h'],
    [Math.floor(seconds / 60) % 60, 'min'],
    [seconds % 60, 's'],
  ] as const;
  return parts.flatMap(([count, unit]) => (count > 0 ? `${count} ${unit}` : [])).join(' ');
}

export function clientName({ kind, name, instance }: ClientRef): Prose {
  if (kind === 'script') return prose`the script`;
  return prose`${{ node: nodeId(kind, name) }}${instance > 1 ? ` (instance ${instance})` : ''}`;
}

export function errorWithAdvice(error: AmqpError): Prose {
  return error.code === 0 ? prose`${error.text}` : prose`${code(`${error.code} ${error.text}`)}. ${adviceFor(error)}`;
}
