import { DELAYED_TYPE } from '../../../broker/routing/exchangeTypes';
import { quoted } from '../../../scenario/problem';
import { publishing, publishOf, sending } from '../demonstrations';
import type { Design } from '../Design';
import type { Mistake } from '../finding';
import { remove, removeSetting } from '../fixes';
import { originOf } from '../wording';

const DELAY_MS = 2000;
const RULE = 'delayed-counts-as-unroutable';

/** The delayed-message plugin reports no route for a message that it keeps for later. */
export function* delayedAsUnroutable(design: Design): Generator<Mistake> {
  const mandatory = Map.groupBy(
    design.sends.filter((send) => send.mandatory),
    ({ exchange }) => exchange,
  );
  for (const [name, { view }] of design.graph.exchanges) {
    if (view.type !== DELAYED_TYPE) continue;
    const cause = `${quoted(name)} treats every message that it delays as unroutable`;
    if (view.alternate) {
      const path = design.settingPath('exchange', name, view.alternate);
      yield {
        rule: RULE,
        ...design.at('exchange', name),
        path,
        message: `${cause}, so its alternate exchange ${quoted(view.alternate.value)}${originOf(view.alternate)} gets a copy at once, and the message is delivered later all the same.`,
        advice: 'Do not give a delayed exchange an alternate exchange.',
        demonstration: sending(design, name, { key: '', headers: new Map([['x-delay', DELAY_MS]]) }),
        fix: { label: 'Remove the alternate exchange', patches: [removeSetting(design, path)] },
      };
    }
    for (const { sender, node, path, messages } of mandatory.get(name) ?? []) {
      const { key, headers } = messages[0]!;
      const delayed = publishOf(name, { key, headers: new Map(headers).set('x-delay', DELAY_MS) });
      yield {
        rule: RULE,
        subject: sender,
        node,
        path: [...path, 'mandatory'],
        message: `${cause}, so a mandatory message from ${node ? quoted(sender) : 'the script'} is returned, and delivered later all the same.`,
        advice: 'Do not publish as mandatory to a delayed exchange.',
        demonstration: { ...publishing({ ...delayed, mandatory: true }), harmAfterMs: DELAY_MS },
        fix: { label: 'Turn mandatory off', patches: [remove([...path, 'mandatory'])] },
      };
    }
  }
}
