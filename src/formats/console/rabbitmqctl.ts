import { distance } from 'fastest-levenshtein';
import { erlangTerm } from '../../broker/erlangTerms';
import { nearestName } from '../../scenario/nearestName';
import { quoted } from '../../scenario/problem';
import type { ActionInput } from '../../scenario/schema/script';
import { type Arguments, JSON_HINT, literal, optionTable, readInteger, readTable } from './arguments';
import { ctlListing, listingBanner, listingColumns } from './ctlListing';
import { LISTINGS, type Listing, erlangNode } from './listings';
import { Failure, type Outcome, type Printed, STILL_WAITING, type Session, reasonOf } from './session';

export const CTL_OPTIONS = optionTable(
  'vhost:p node:n timeout:t formatter erlang-cookie priority apply-to',
  'quiet:q silent:s longnames:l no-table-headers table-headers if-empty if-unused force online offline local',
);

interface Call {
  readonly session: Session;
  readonly values: readonly string[];
  readonly options: Arguments['options'];
  readonly vhost: string;
}

/** The banner is printed first, even if the work then fails. */
interface Plan {
  readonly banner: readonly string[];
  readonly work: () => readonly string[];
}

interface CtlCommand {
  /** Those in angle brackets are required. */
  readonly usage: string;
  readonly plan: (call: Call) => Plan;
}

const POLICY_USAGE = '[--vhost <vhost>] [--priority <priority>] [--apply-to <apply-to>] <name> <pattern> <definition>';
const COLUMNS = '[<column> ...]';

const CTL_COMMANDS: ReadonlyMap<string, CtlCommand> = new Map(
  Object.entries<CtlCommand>({
    set_policy: { usage: POLICY_USAGE, plan: (call) => setPolicy(call, false) },
    set_operator_policy: { usage: POLICY_USAGE, plan: (call) => setPolicy(call, true) },
    clear_policy: { usage: '[--vhost <vhost>] <name>', plan: (call) => clearPolicy(call, false) },
    clear_operator_policy: { usage: '[--vhost <vhost>] <name>', plan: (call) => clearPolicy(call, true) },
    purge_queue: { usage: '[--vhost <vhost>] <queue>', plan: purgeQueue },
    delete_queue: { usage: '[--vhost <vhost>] <queue_name> [--if-empty] [--if-unused]', plan: deleteQueue },
    stop_app: {
      usage: '',
      plan: (call) => onNode(call, 'Stopping rabbit application on', (node) => ({ stop_node: node })),
    },
    start_app: { usage: '', plan: (call) => onNode(call, 'Starting', (node) => ({ start_node: node })) },
    ...Object.fromEntries(
      (Object.keys(LISTINGS) as Listing[]).map((listing) => [
        `list_${listing}`,
        { usage: COLUMNS, plan: (call: Call) => list(call, listing) },
      ]),
    ),
  }),
);

export function rabbitmqctl({ positionals, options, unknown }: Arguments, session: Session, vhost: string): Printed {
  const name = positionals[0]?.text ?? 'help';
  const command = CTL_COMMANDS.get(name);
  if (!command) throw unknownCommand(name);
  const values = positionals.slice(1).map(literal);
  const misuse = misuseOf(command, values.length, unknown);
  if (misuse) {
    const usage = `rabbitmqctl [--node <node>] [--longnames] [--quiet] ${name} ${command.usage}`;
    throw new Failure([`Error (argument validation): ${misuse}`, '', 'Usage', '', usage]);
  }
  const call = { session, values, options, vhost };
  if (!name.endsWith('_app')) requireRunning(call);
  const { banner, work } = command.plan(call);
  const quiet = options.has('quiet') || options.has('silent') || options.get('formatter')?.text === 'json';
  const shown = quiet ? [] : banner;
  try {
    return { lines: [...shown, ...work()] };
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    return { ...error.printed, lines: [...shown, ...error.printed.lines] };
  }
}

function unknownCommand(name: string): Failure {
  const known = [...CTL_COMMANDS.keys()];
  const nearest = nearestName(name, known);
  if (distance(name.slice(0, 64), nearest) <= 2)
    return new Failure([`Command '${name}' not found. `, `Did you mean '${nearest}'? `]);
  return new Failure(
    [],
    `Of rabbitmqctl's commands Warren has ${known.join(', ')}. To declare, bind, publish or get, use rabbitmqadmin.`,
  );
}

function misuseOf({ usage }: CtlCommand, given: number, unknown: readonly string[]): string | undefined {
  if (unknown.length > 0)
    return `Invalid options for this command:\n${unknown.map((option) => `${option} : `).join('\n')}`;
  const required = usage.replace(/\[.*?\]/g, '').split('<').length - 1;
  if (given < required) return 'not enough arguments.';
  return given > required && usage !== COLUMNS ? 'too many arguments.' : undefined;
}

/** Either half of a name such as rabbit@n2 may be the scenario's name for the node. */
function namedNode({ session, options }: Call): string | undefined {
  const written = options.get('node')?.text;
  const names = written === undefined ? [] : [written, ...written.split('@')];
  return session.broker.nodes().find(({ name }) => names.includes(name))?.name;
}

function requireRunning(call: Call): void {
  const named = namedNode(call);
  if (call.session.broker.nodes().some(({ name, state }) => state === 'running' && (named ?? name) === name)) return;
  throw new Failure([
    "Error: this command requires the 'rabbit' app to be running on the target node. Start it with 'rabbitmqctl start_app'.",
  ]);
}

function perform({ session, vhost }: Call, action: ActionInput): Outcome {
  const outcome = session.perform(action);
  if (outcome.waiting) throw new Failure([], STILL_WAITING);
  if (!outcome.refusal) return outcome;
  // rabbitmqctl prints two spaces here.
  const reason = reasonOf(outcome.refusal.text, vhost).replace("'classic_queues', ", '$& ');
  throw new Failure(['Error:', reason], outcome.refusal.advice);
}

function silently(call: Call, action: ActionInput): [] {
  perform(call, action);
  return [];
}

function setPolicy(call: Call, operator: boolean): Plan {
  const [name = '', pattern = '', json = ''] = call.values;
  const [written, applyTo] = ['priority', 'apply-to']
    .map((option) => call.options.get(option))
    .map((word) => word && literal(word));
  const priority = readInteger(written ?? '0');
  if (priority === undefined)
    throw new Failure(['Error (argument validation): Invalid options for this command:', `--priority : ${written}`]);
  const noun = operator ? 'operator policy override' : 'policy';
  return {
    banner: [
      `Setting ${noun} "${name}" for pattern "${pattern}" to "${json}" with priority "${priority}" for vhost "${call.vhost}" ...`,
    ],
    work() {
      const definition = readTable(json);
      if (!definition) {
        throw new Failure(
          ['Error:', `Could not parse JSON document: {error,{failed_to_decode_json,${erlangTerm(json)}}}`],
          JSON_HINT,
        );
      }
      const policy = { name, pattern, 'apply-to': applyTo, priority: priority || undefined, definition };
      return silently(call, operator ? { set_operator_policy: policy } : { set_policy: policy });
    },
  };
}

function clearPolicy(call: Call, operator: boolean): Plan {
  const [name = ''] = call.values;
  return {
    banner: [`Clearing ${operator ? 'operator policy' : 'policy'} "${name}" on vhost "${call.vhost}" ...`],
    work() {
      const exists = call.session.broker
        .policies()
        .some((policy) => policy.name === name && policy.operator === operator);
      if (!exists) throw new Failure(['Error:', 'Parameter does not exist']);
      return silently(call, operator ? { clear_operator_policy: name } : { clear_policy: name });
    },
  };
}

function purgeQueue(call: Call): Plan {
  const [name = ''] = call.values;
  return {
    banner: [`Purging queue '${name}' in vhost '${call.vhost}' ...`],
    work() {
      if (!call.session.broker.queue(name)) throw new Failure(['Object (queue, stream, exchange, etc) was not found']);
      return silently(call, { purge: name });
    },
  };
}

function deleteQueue(call: Call): Plan {
  const { session, options, vhost, values } = call;
  const [name = ''] = values;
  const conditions = ['empty', 'unused'].filter((condition) => options.has(`if-${condition}`));
  const refusal = (error: string, text: string): Failure =>
    new Failure(['Error:', `{:amqp_error, :${error}, ~c"${text}", :none}`]);
  return {
    banner: [
      `Deleting queue '${name}' on vhost '${vhost}' ${conditions.map((condition) => `if queue is ${condition} `).join('and ')}...`,
    ],
    work() {
      const queue = session.broker.queue(name);
      if (!queue) throw new Failure(['Error:', 'No such queue was found']);
      const subject = `queue '${name}' in vhost '${vhost}'`;
      if (conditions.length > 0 && queue.type === 'quorum') {
        const flag = `queue.delete operations with if-${conditions.at(-1)} flag set`;
        throw refusal('not_implemented', `cannot delete ${subject}. ${flag} are not supported by quorum queues`);
      }
      if (options.has('if-empty') && queue.ready > 0) throw refusal('precondition_failed', `${subject} not empty`);
      if (options.has('if-unused') && session.broker.consumersOf(name).length > 0)
        throw refusal('precondition_failed', `${subject} in use`);
      return [`Queue was successfully deleted with ${perform(call, { delete_queue: name }).count ?? 0} ready messages`];
    },
  };
}

function onNode(call: Call, verb: string, action: (node: string) => ActionInput): Plan {
  const nodes = call.session.broker.nodes().map(({ name }) => name);
  const written = call.options.get('node')?.text;
  const node = written === undefined || nodes.length === 1 ? nodes[0] : namedNode(call);
  if (node === undefined)
    throw new Failure(
      [],
      `There is no node ${quoted(written ?? '')}. The nodes are ${nodes.map(erlangNode).join(', ')}.`,
    );
  return { banner: [`${verb} node ${erlangNode(node)} ...`], work: () => silently(call, action(node)) };
}

function list({ session, values, options, vhost }: Call, listing: Listing): Plan {
  const columns = listingColumns(listing, values);
  const formatter = options.get('formatter')?.text ?? 'table';
  if (!['table', 'pretty_table', 'json'].includes(formatter))
    throw new Failure([], 'Warren has the formatters table, pretty_table and json.');
  const withHeader = !options.has('silent') && !options.has('no-table-headers');
  return {
    banner: listingBanner(listing, vhost),
    work: () => ctlListing(session.broker, listing, columns, { vhost, formatter, withHeader }),
  };
}
