import type { ReactElement } from 'react';
import type { NodeKind } from '../../../scenario/graphIds';
import { HELP } from '../../../scenario/help/fieldHelp';
import { TEXT } from '../controls/notations';
import { TextSetting } from '../controls/TextSetting';
import { formOf } from '../Form';
import type { Sheet } from '../Sheet';
import { ConsumerForm } from './ConsumerForm';
import { ExchangeForm } from './ExchangeForm';
import { ProducerForm } from './ProducerForm';
import { QueueForm } from './QueueForm';

interface NodesFormProps {
  readonly sheet: Sheet;
  readonly kind: NodeKind;
  readonly names: readonly string[];
}

/** The settings of one or several nodes of one kind. */
export function NodesForm({ sheet, kind, names }: NodesFormProps): ReactElement {
  switch (kind) {
    case 'producer':
      return <ProducerForm form={formOf(sheet, 'producers', names, HELP.producer)} />;
    case 'exchange':
      return <ExchangeForm form={formOf(sheet, 'exchanges', names, HELP.exchange)} />;
    case 'queue':
      return <QueueForm form={formOf(sheet, 'queues', names, HELP.queue)} />;
    case 'consumer':
      return <ConsumerForm form={formOf(sheet, 'consumers', names, HELP.consumer)} />;
    case 'note': {
      const text = formOf(sheet, 'notes', names, HELP.note).field('text');
      return (
        <div className="form-section stack">
          <TextSetting label="Text" size="lines" prose setting={text} notation={TEXT} />
        </div>
      );
    }
  }
}
