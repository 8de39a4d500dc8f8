import type { ReactElement } from 'react';
import { splitNodeId } from '../../scenario/graphIds';
import type { ClientConnection, ClientLink } from '../../worker/cluster/clientLinks';
import { clockText } from '../clock/clockText';
import { NodeLink } from '../inspector/NodeLink';
import { useDocument } from '../store/document';
import { act } from '../store/run';
import { Badge } from '../widgets/Badge';
import { Button } from '../widgets/Button';
import { Unlisted } from '../widgets/Unlisted';

const CHANNELS_SHOWN = 12;

export function ConnectionCard({ connection }: { readonly connection: ClientConnection }): ReactElement {
  const { name, node, links } = connection;
  return (
    <div className="connection" role="group" aria-label={`Connection ${name}`}>
      <div className="row">
        <strong className="truncate" title={name}>
          {name}
        </strong>
        <Standing connection={connection} />
        <Button
          small
          aria-label="Drop connection"
          title="Drop connection"
          disabled={node === null}
          onClick={() => void act({ drop_connection: name })}
        >
          Drop
        </Button>
      </div>
      <ul>
        {links.slice(0, CHANNELS_SHOWN).map((link) => (
          <ChannelItem key={`${link.instance} ${link.client}`} link={link} />
        ))}
      </ul>
      <Unlisted count={links.length - CHANNELS_SHOWN} />
    </div>
  );
}

function Standing({ connection: { node, blocked, links } }: { readonly connection: ClientConnection }): ReactElement {
  const isCluster = useDocument(({ scenario }) => scenario.nodes.length > 1);
  if (blocked) return <Badge tone="warn">blocked</Badge>;
  if (node !== null) return <Badge tone="good">{isCluster ? `on ${node}` : 'open'}</Badge>;
  if (links.every(({ closing }) => !closing)) return <Badge>not open</Badge>;
  const willRetry = links.some(({ connectsAtMs }) => connectsAtMs !== null);
  return willRetry ? <Badge tone="warn">reconnecting</Badge> : <Badge tone="bad">closed</Badge>;
}

function ChannelItem({ link }: { readonly link: ClientLink }): ReactElement {
  const { client, instance, channel, facts, hindrance, cancelled, connectsAtMs, closing } = link;
  const nextTry = connectsAtMs === null ? [] : [`next try at ${clockText(connectsAtMs)}`];
  return (
    <li>
      <div className="channel-facts">
        <NodeLink id={client} />
        {instance > 1 && <span className="muted">#{instance}</span>}
        <span>{[channel === null ? 'no channel' : `channel ${channel}`, ...facts, ...nextTry].join(' · ')}</span>
      </div>
      {hindrance && <p className="channel-hindrance">{hindrance}</p>}
      {cancelled && (
        <Button small onClick={() => void act({ resume_consumer: splitNodeId(client).name })}>
          Subscribe again
        </Button>
      )}
      {closing && (
        <div className={`channel-closing ${channel === null ? 'tone-bad' : ''}`}>
          {closing.error && (
            <code>
              {closing.error.code} {closing.error.text}
            </code>
          )}
          <p>
            {channel === null ? 'Closed' : 'Last closed'} at {clockText(closing.timeMs)}. {closing.why}
          </p>
        </div>
      )}
    </li>
  );
}
