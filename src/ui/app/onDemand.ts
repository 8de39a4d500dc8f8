import { lazy, type ComponentType, type LazyExoticComponent } from 'react';

/** A component whose code is fetched when it is first shown, to keep the first load small. */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): LazyExoticComponent<ComponentType<Props>> {
  return lazy(async () => ({ default: await load() }));
}

const FOUND = import.meta.glob<Record<string, ComponentType<never>>>([
  '../*/*Panel.tsx',
  '../*/*Dialog.tsx',
  '../*/{Timeline,Inspector,CodeView,PublishPreview}.tsx',
]);

export function byName<Props extends object>(name: string): LazyExoticComponent<ComponentType<Props>> {
  const load = Object.entries(FOUND).find(([path]) => path.endsWith(`/${name}.tsx`))?.[1];
  return onDemand(async () => ((await load?.())?.[name] ?? (() => null)) as ComponentType<Props>);
}
