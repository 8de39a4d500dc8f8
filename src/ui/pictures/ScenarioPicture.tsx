import { useMemo, type ReactElement } from 'react';
import type { Scenario } from '../../scenario/schema/scenario';
import { buildGraph } from '../canvas/diagram/buildGraph';
import { layOut } from '../canvas/diagram/diagram';
import { sheetOf } from './sheet';
import { SheetSvg } from './SheetSvg';

export function ScenarioPicture({ scenario }: { readonly scenario: Scenario }): ReactElement {
  const sheet = useMemo(() => sheetOf(layOut(buildGraph(scenario, null), scenario.layout)), [scenario]);
  return <SheetSvg sheet={sheet} />;
}
