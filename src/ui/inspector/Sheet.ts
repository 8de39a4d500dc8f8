import { useId, useRef, useState } from 'react';
import { applyPatches } from '../../scenario/json/applyPatches';
import { printDocument } from '../../scenario/json/printJson';
import type { JsonValue, Patch } from '../../scenario/patch';
import { readScenario } from '../../scenario/readScenario';
import type { Scenario } from '../../scenario/schema/scenario';
import { edit, useDocument } from '../store/document';
import type { Complaint } from './controls/useDraft';

export type NamedSection =
  | 'producers'
  | 'exchanges'
  | 'queues'
  | 'consumers'
  | 'notes'
  | 'policies'
  | 'operator_policies';

/** What a form writes on: the open document, or a scratch copy from which an action is made. */
export interface Sheet {
  readonly id: string;
  /** As it was when rendering. */
  readonly scenario: Scenario;
  /** As it is now; null once another document has been opened. */
  readonly latest: () => Scenario | null;
  readonly edit: (patches: readonly Patch[]) => Complaint;
}

export function editDocument(patches: readonly Patch[]): Complaint {
  return edit(patches) ? undefined : 'The change could not be made.';
}

export function useDocumentSheet(): Sheet {
  const scenario = useDocument((state) => state.scenario);
  const opened = useDocument((state) => state.opened);
  const latest = (): Scenario | null => {
    const now = useDocument.getState();
    return now.opened === opened ? now.scenario : null;
  };
  return { id: String(opened), scenario, latest, edit: editDocument };
}

/** The design with `item` alone in its section. Edits change neither the document nor the run. */
export function useScratchSheet(section: NamedSection, item: JsonValue): Sheet {
  const design = useDocument((state) => state.scenario);
  const [text, setText] = useState(() => printDocument({ [section]: [item] }));
  const latestText = useRef(text);
  const read = (source: string): Scenario => ({ ...design, [section]: readScenario(source).scenario![section] });
  return {
    id: useId(),
    scenario: read(text),
    latest: () => read(latestText.current),
    edit(patches) {
      const edited = applyPatches(latestText.current, patches);
      const { scenario, problems } = readScenario(edited);
      if (!scenario) return problems[0]!.message;
      latestText.current = edited;
      setText(edited);
      return undefined;
    },
  };
}
