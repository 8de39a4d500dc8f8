import type { ReactElement } from 'react';
import { ChoiceSetting, plainChoices } from '../controls/ChoiceSetting';
import { TEXT } from '../controls/notations';
import type { Setting } from '../controls/Setting';
import { TextSetting } from '../controls/TextSetting';

interface NodeSettingProps {
  readonly setting: Setting<string>;
  readonly nodes: readonly string[];
  /** What not choosing means. */
  readonly unset?: string;
}

/** With one node there is nothing to choose, so nothing shows. */
export function NodeSetting({
  setting,
  nodes,
  unset = 'the first that answers',
}: NodeSettingProps): ReactElement | null {
  if (nodes.length === 1 && setting.value === undefined) return null;
  const choices = [[undefined, unset] as const, ...plainChoices(nodes)];
  return <ChoiceSetting label="Node" setting={setting} choices={choices} />;
}

export function ConnectionSetting({ setting }: { readonly setting: Setting<string> }): ReactElement {
  return <TextSetting label="Connection" placeholder="its own" setting={setting} notation={TEXT} />;
}
