import type { ReactElement } from 'react';
import { HELP } from '../../../scenario/help/fieldHelp';
import { TEXT, WHOLE_NUMBER } from '../controls/notations';
import { TextSetting } from '../controls/TextSetting';
import { Form } from '../Form';
import { useDocumentSheet } from '../Sheet';

export function ScenarioForm(): ReactElement {
  const form = new Form('scenario', useDocumentSheet(), (value) => [{ path: [], value }], HELP.scenario);
  return (
    <div className="form-section stack">
      <TextSetting label="Title" size="line" prose autoFocus setting={form.field('title')} notation={TEXT} />
      <TextSetting label="Description" size="lines" prose setting={form.field('description')} notation={TEXT} />
      <TextSetting label="Seed" setting={form.field('seed')} notation={WHOLE_NUMBER} />
    </div>
  );
}
