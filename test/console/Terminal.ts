import { type Performed, changesIn, keepInDesign } from '../../src/formats/console/keepInDesign';
import { addAction } from '../../src/scenario/edits/actions';
import { applyPatches } from '../../src/scenario/json/applyPatches';
import type { Patch } from '../../src/scenario/patch';
import { Run } from '../../src/simulation/Run';
import { rehearse } from '../../src/worker/consoleQueries';
import { scenarioOf } from '../simulation/play';

/** The console as the page drives it, except that every paste plays the document from its start, as a link would. */
export class Terminal {
  text: string;
  private readonly performed: Performed[] = [];

  constructor(
    document: object | string = {},
    public atMs = 0,
  ) {
    this.text = typeof document === 'string' ? document : JSON.stringify(document);
  }

  get scenario() {
    return scenarioOf(this.text);
  }

  paste(pasted: string) {
    const { scenario, atMs } = this;
    const run = new Run(scenario);
    run.seek(atMs);
    const { answers, performed } = rehearse(run, pasted);
    this.apply(performed.flatMap(({ written }) => addAction(scenario, atMs, written).patches));
    this.performed.push(...performed);
    return answers;
  }

  output(pasted: string) {
    return this.paste(pasted)
      .flatMap(({ output }) => output || [])
      .join('\n');
  }

  keep() {
    this.apply(keepInDesign(this.scenario, changesIn(this.scenario, this.performed)));
  }

  private apply(patches: Patch[]) {
    this.text = applyPatches(this.text, patches);
  }
}
