import type { NodeId } from '../../../scenario/graphIds';
import { settingText } from './EffectsView';
import { useEffects } from './useEffects';

/** What policies give a queue, in words, by the argument that could set the same thing. */
export function useInherited(id: NodeId | null): ReadonlyMap<string, string> {
  const settings = useEffects(id)?.settings.filter(({ policy }) => policy !== null) ?? [];
  return new Map(settings.map(({ key, value }) => [`x-${key}`, `${settingText(key, value)} by policy`]));
}
