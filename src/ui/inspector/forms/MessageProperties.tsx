import type { ReactElement } from 'react';
import { HELP } from '../../../scenario/help/fieldHelp';
import type { PublishInput } from '../../../scenario/schema/publish';
import { useDocument } from '../../store/document';
import { FlagSetting } from '../controls/FlagSetting';
import { MILLISECONDS, TEXT, wholeNumber } from '../controls/notations';
import type { Setting } from '../controls/Setting';
import { TextSetting } from '../controls/TextSetting';
import { NodeSetting } from './placement';

export type Properties = Pick<
  PublishInput,
  'body' | 'expiration' | 'priority' | 'persistent' | 'mandatory' | 'reply_to' | 'correlation_id' | 'node'
>;

type PropertyOf = <Key extends keyof Properties>(key: Key) => Setting<NonNullable<Properties[Key]>>;

export function PropertySettings({ property }: { readonly property: PropertyOf }): ReactElement {
  return (
    <>
      <TextSetting label="Body" size="lines" setting={property('body')} notation={TEXT} />
      <TextSetting label="Expiration" placeholder="never" setting={property('expiration')} notation={MILLISECONDS} />
      <TextSetting label="Priority" placeholder="none" setting={property('priority')} notation={wholeNumber(0, 255)} />
      <FlagSetting label="Persistent" setting={property('persistent')} />
      <FlagSetting label="Mandatory" setting={property('mandatory')} />
      <TextSetting label="Reply to" placeholder="none" setting={property('reply_to')} notation={TEXT} />
      <TextSetting label="Correlation id" placeholder="none" setting={property('correlation_id')} notation={TEXT} />
    </>
  );
}

interface MessagePropertiesProps<Message extends Properties> {
  readonly value: Message;
  /** Called after every key that leaves the text valid. A property that is not set is undefined. */
  readonly onChange: (value: Message) => void;
}

/** The body and properties of one message that is kept outside the document. */
export function MessageProperties<Message extends Properties>(props: MessagePropertiesProps<Message>): ReactElement {
  const { value, onChange } = props;
  const nodes = useDocument(({ scenario }) => scenario.nodes);
  const property: PropertyOf = (key) => ({
    id: `message/${key}`,
    value: (value as Properties)[key] ?? undefined,
    help: HELP.publish[key],
    live: true,
    write(next) {
      onChange({ ...value, [key]: next });
      return undefined;
    },
  });
  return (
    <>
      <PropertySettings property={property} />
      <NodeSetting setting={property('node')} nodes={nodes} />
    </>
  );
}
