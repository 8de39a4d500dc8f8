import { ListChecks } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Message } from '../../broker/message';
import { runApi } from '../store/runWorker';
import { Button } from '../widgets/Button';
import { addPublishCheck } from './addCheck';

async function checkRouteOf({ exchange, routingKey, headers }: Message): Promise<void> {
  const publish = { exchange, routing_key: routingKey, headers };
  addPublishCheck(publish, (await runApi().explain.preview(publish, 0)).queues);
}

/** Adds the check that a message like this one goes on reaching the queues that it would reach now. */
export function MakeCheckButton({ message }: { readonly message: Message }): ReactElement {
  return (
    <Button small icon={ListChecks} onClick={() => void checkRouteOf(message)}>
      Make this a check
    </Button>
  );
}
