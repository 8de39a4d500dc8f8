import type { Broker } from '../../broker/Broker';
import { EMPTY_TABLE } from '../../broker/fieldValue';
import { routingType } from '../../broker/routing/exchangeTypes';
import type { Binding, RouteStep } from '../../broker/topology/types';
import type { ExchangeView } from '../../broker/views';
import { code, prose, type Prose } from '../prose';
import type { Envelope, Judge } from './explanation';
import { headersJudge } from './headersJudge';
import { directJudge, topicJudge } from './keyJudges';

/** `step` is what really happened there, which a hash of message properties makes worth knowing. */
export function judgeFor(broker: Broker, exchange: ExchangeView, { keys, headers }: Envelope, step?: RouteStep): Judge {
  switch (routingType(exchange)) {
    case 'direct':
      return directJudge(keys);
    case 'topic':
      return topicJudge(keys);
    case 'headers':
      return headersJudge(headers);
    case 'fanout':
      return FANOUT;
    case 'x-consistent-hash':
      return hashJudge(new Set((step ?? broker.route(exchange.name, keys, headers).steps[0])?.bindings));
    case 'not-simulated':
      return unsimulatedJudge(exchange.type);
  }
}

function plainJudge(remark: Prose, matches: (binding: Binding) => boolean, hit: Prose, miss = hit): Judge {
  return {
    distance: (binding) => (matches(binding) ? 0 : 1),
    explain: (binding) => ({ reason: matches(binding) ? hit : miss, comparison: null }),
    mend: () => null,
    freshTerms: null,
    remark,
  };
}

const FANOUT: Judge = {
  ...plainJudge(
    prose`A fanout exchange ignores keys and headers, so every binding matches.`,
    () => true,
    prose`Every binding of a fanout exchange matches, whatever the key.`,
  ),
  freshTerms: { routingKey: '', arguments: EMPTY_TABLE },
};

function hashJudge(chosen: ReadonlySet<Binding>): Judge {
  return plainJudge(
    prose`A hash picks one binding, and each binding key is a weight. This is not RabbitMQ's own hash, so a real broker may pick another.`,
    (binding) => chosen.has(binding),
    prose`The hash picked this binding.`,
    prose`The hash picked another binding.`,
  );
}

function unsimulatedJudge(type: string): Judge {
  const reason = prose`Warren does not simulate exchanges of type ${code(type)}, so the message goes no further here.`;
  return plainJudge(reason, () => false, reason);
}
