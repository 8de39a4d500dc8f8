import { type FieldTable, type FieldValue, isList, isTable } from '../scenario/fieldValue';
import { applyPatches } from '../scenario/json/applyPatches';
import { exactTable } from '../scenario/json/exactValue';
import { parseJson } from '../scenario/json/parseJson';
import { printDocument, printValue } from '../scenario/json/printJson';
import type { Patch } from '../scenario/patch';
import { readScenario } from '../scenario/readScenario';
import type { LessonStep } from '../scenario/schema/lesson';
import { type Scenario, SECTION_ORDER } from '../scenario/schema/scenario';

/** Besides the clients and the script, what a learner could change to dodge a challenge. */
const SURROUNDINGS = ['seed', 'nodes', 'operator_policies'];

function documentIn(text: string): FieldTable {
  return exactTable(parseJson(text).root!, text);
}

function tableAt(table: FieldTable, field: string): FieldTable {
  const value = table.get(field);
  return isTable(value) ? value : new Map();
}

function tablesAt(table: FieldTable, field: string): FieldTable[] {
  const value = table.get(field);
  return isList(value) ? value.filter(isTable) : [];
}

/** The given clients, with the editable fields as the learner has set them. */
function mergeClients(given: FieldTable[], attempted: FieldTable[], editable: readonly string[]): FieldValue {
  const byName = new Map(attempted.map((client) => [client.get('name'), client]));
  const isEditable = ([field]: [string, FieldValue]): boolean => editable.includes(field);
  return given.map((client) => {
    const theirs = byName.get(client.get('name')) ?? client;
    return new Map([...[...client].filter((field) => !isEditable(field)), ...[...theirs].filter(isEditable)]);
  });
}

/** A readable scenario that has a lesson. It gives each step as the text of an ordinary scenario, with no answers in it. */
export class LessonSource {
  readonly scenario: Scenario;
  readonly steps: readonly LessonStep[];
  private readonly document: FieldTable;

  constructor(text: string) {
    this.scenario = readScenario(text).scenario!;
    this.steps = this.scenario.lesson!.steps;
    this.document = documentIn(text);
  }

  sceneText(step: number): string {
    return printDocument(this.scene(step));
  }

  /** The scene, with the message that its prediction asks about published at the start. */
  playedText(step: number): string {
    const publish = tableAt(this.written(step), 'predict').get('publish');
    const patch: Patch = { op: 'insert', path: ['script'], index: 0, value: { at: '0s', publish } };
    return applyPatches(this.sceneText(step), publish === undefined ? [] : [patch]);
  }

  solutionText(step: number): string {
    return printDocument(this.scene(step, tableAt(this.challenge(step), 'solution')));
  }

  /** What a challenge is judged on: the topology and policies of a readable attempt, and all else from the lesson. */
  trialText(step: number, attemptText: string): string {
    const [given, attempt] = [this.scene(step), documentIn(attemptText)];
    const { editable } = this.steps[step]!.challenge!;
    const trial = new Map(SURROUNDINGS.map((section) => [section, given.get(section)]));
    trial.set('script', this.challenge(step).get('traffic') ?? given.get('script'));
    for (const section of ['producers', 'consumers'] as const) {
      trial.set(section, mergeClients(tablesAt(given, section), tablesAt(attempt, section), editable[section]));
    }
    const patches = [...trial].flatMap(([section, value]): Patch[] => {
      if (value === undefined) return [{ op: 'remove', path: [section] }];
      const isSame = printValue(value) === printValue(attempt.get(section) ?? []);
      return isSame ? [] : [{ op: 'set', path: [section], value }];
    });
    return applyPatches(attemptText, patches);
  }

  private written(step: number): FieldTable {
    return tablesAt(tableAt(this.document, 'lesson'), 'steps')[step]!;
  }

  private challenge(step: number): FieldTable {
    return tableAt(this.written(step), 'challenge');
  }

  private scene(step: number, changes: FieldTable = new Map()): FieldTable {
    const sections = new Map([...this.document, ...tableAt(this.written(step), 'scene'), ...changes]);
    sections.delete('lesson');
    return new Map(SECTION_ORDER.flatMap((name) => (sections.has(name) ? [[name, sections.get(name)!]] : [])));
  }
}
