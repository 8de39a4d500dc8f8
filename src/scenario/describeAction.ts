import { countOf } from './countOf';
import type { Action } from './schema/script';

/** A few words on what an action does, for the timeline and the event log. */
export function describeAction(action: Action): string {
  switch (action.kind) {
    case 'publish':
      return `Publish ${action.publish.routing_key || 'an empty key'} to ${action.publish.exchange || 'the default exchange'}`;
    case 'send':
      return `Send one from ${action.send}`;
    case 'get':
      return `Get ${countOf(action.get.count, 'message')} from ${action.get.queue}, then ${action.get.do}`;
    case 'replay_dead_letters':
      return `Send back the dead letters in ${action.replay_dead_letters}`;
    case 'scale_consumer':
      return `Scale ${action.scale_consumer.name} to ${countOf(action.scale_consumer.instances, 'instance')}`;
    case 'bind':
      return `Bind ${action.bind.destination} to ${action.bind.source}`;
    case 'unbind':
      return `Unbind ${action.unbind.destination} from ${action.unbind.source}`;
    case 'partition':
      return `Cut off ${action.partition.join(', ')}`;
    case 'heal':
      return 'Heal the partition';
    case 'memory_alarm':
      return `${action.memory_alarm ? 'Raise' : 'Clear'} the memory alarm`;
    default: {
      // The rest read well as they are written: "delete_queue": "orders".
      const subject = Reflect.get(action, action.kind) as string | { name: string };
      const verb = action.kind.replaceAll('_', ' ');
      return `${verb.charAt(0).toUpperCase()}${verb.slice(1)} ${typeof subject === 'string' ? subject : subject.name}`;
    }
  }
}
