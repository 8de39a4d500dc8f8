import type { ReactElement } from 'react';
import { BUILT_IN_EXCHANGES } from '../../../scenario/exchangeTypes';
import { HELP } from '../../../scenario/help/fieldHelp';
import type { Scenario } from '../../../scenario/schema/scenario';
import type { ActionInput } from '../../../scenario/schema/script';
import { useDocument } from '../../store/document';
import { useRun } from '../../store/runState';
import { NodesForm } from '../forms/NodesForm';
import { ActionDialog } from './ActionDialog';
import { ActionButton, RunningBroker } from './RunningBroker';

interface Props {
  readonly kind: 'queue' | 'exchange';
  readonly name: string;
}

export function TopologyActions({ kind, name }: Props): ReactElement | null {
  const exists = useRun((run) => run.topology?.[`${kind}s`].has(name) ?? false);
  const isQueue = kind === 'queue';
  if (!isQueue && BUILT_IN_EXCHANGES.has(name)) return null;
  return (
    <RunningBroker status={exists ? undefined : 'not there'}>
      {isQueue && (
        <>
          <ActionButton action={{ get: { queue: name } }} done="Took and acked" help="Takes one message and acks it.">
            basic.get
          </ActionButton>
          <ActionButton action={{ purge: name }} done="Purged" help={HELP.action.purge}>
            Purge
          </ActionButton>
        </>
      )}
      <Redeclare kind={kind} name={name} exists={exists} />
      <ActionButton
        action={isQueue ? { delete_queue: name } : { delete_exchange: name }}
        done={isQueue ? 'Deleted the queue and' : 'Deleted'}
        help={HELP.action[`delete_${kind}`]}
        disabled={!exists}
      >
        Delete now
      </ActionButton>
    </RunningBroker>
  );
}

function Redeclare({ kind, name, exists }: Props & { readonly exists: boolean }): ReactElement {
  const section = `${kind}s` as const;
  const declared = useDocument(({ scenario }) => scenario[section].find((item) => item.name === name));
  const action = ({ queues, exchanges }: Scenario): ActionInput =>
    kind === 'queue' ? { declare_queue: queues[0]! } : { declare_exchange: exchanges[0]! };
  return (
    <ActionDialog
      label={exists ? 'Redeclare…' : 'Declare…'}
      title={`Declare ${name} on the running broker`}
      intro={`This is what a client does as it starts. Change a setting to see what RabbitMQ says while the ${kind} exists. The design stays as it is.`}
      verb="Declare now"
      done="RabbitMQ accepted the declaration"
      section={section}
      item={declared ?? { name }}
      action={action}
    >
      {(sheet) => <NodesForm sheet={sheet} kind={kind} names={[name]} />}
    </ActionDialog>
  );
}
