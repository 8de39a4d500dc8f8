import type { Action } from '../../scenario/schema/script';

export interface ScriptStep {
  /** Its place in the document. */
  readonly index: number;
  readonly action: Action;
}

/** In time order; actions at one moment keep the document's order. */
export function scriptSteps(script: readonly Action[]): ScriptStep[] {
  return script.map((action, index) => ({ index, action })).sort((a, b) => a.action.at - b.action.at);
}
