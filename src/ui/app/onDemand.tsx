import { useEffect, useState, type ComponentType, type ReactElement } from 'react';

/**
 * A component whose code is fetched when it is first shown, to keep the first load small. React's `lazy` will not do:
 * its render yields to every frame of a playing run, and on a slow machine never finishes.
 */
export function onDemand<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  let loaded: ComponentType<Props> | undefined;
  return function OnDemand(props: Props): ReactElement | undefined {
    const [Loaded, setLoaded] = useState(() => loaded);
    useEffect(() => {
      if (Loaded) return;
      load().then(
        (component) => setLoaded(() => (loaded = component)),
        (error: unknown) =>
          setLoaded(() => {
            throw error;
          }),
      );
    }, [Loaded]);
    return Loaded && <Loaded {...props} />;
  };
}
