import type { Broker } from '../../broker/Broker';
import { designEdges } from '../../scenario/designEdges';
import { designNodes } from '../../scenario/designNodes';
import { type Edge, type NodeId, type NodeKind, edgeId, nodeId, splitNodeId } from '../../scenario/graphIds';
import { printValue } from '../../scenario/json/printJson';
import { alternateEdge, deadLetterEdge } from '../../scenario/settingEdges';
import { type Blueprint, POLICY_SECTIONS } from './blueprint';
import { fieldsOf, labelOf, remarkOn } from './entries';
import { commentLines, remarkLines } from './literals';
import type { Draft } from './remarks';

const SHAPES: Record<NodeKind, readonly [open: string, close: string]> = {
  producer: ['([', '])'],
  exchange: ['{{', '}}'],
  queue: ['[[', ']]'],
  consumer: ['(', ')'],
  note: ['>', ']'],
};

const ABOUT = 'Exported by Warren. Settings that are not shown, the script and checks stay in the scenario.';

/** What Mermaid could read as syntax, Markdown or HTML. "direction" starts a statement even inside a label. */
const SIGNIFICANT =
  /[^\p{L}\p{M}\p{N} .,/=_-]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|^[ -]|(?<=^\d{1,9})\.|(?<=direction) /gu;

export function mermaidDiagram(blueprint: Blueprint): Draft {
  const { scenario, broker } = blueprint;
  const inEffect = [...broker.exchanges().flatMap(alternateEdge), ...broker.queues().flatMap(deadLetterEdge)];
  const edges = [...new Map([...designEdges(scenario), ...inEffect].map((edge) => [edgeId(edge), edge])).values()];
  const known = new Set(designNodes(scenario));
  const nodes = [...new Set([...known, ...edges.flatMap(({ from, to }) => [from, to])])];
  const ids = new Map(nodes.map((node, index) => [node, `${node.charAt(0)}${index + 1}`]));
  const notes = new Map(scenario.notes.map(({ name, text }) => [nodeId('note', name), text]));
  const remarks = [
    ...blueprint.refused.map(
      ({ section, entry, reason }) => `RabbitMQ refuses ${labelOf(section, entry)} (${reason}).`,
    ),
    ...remarkOn(blueprint, POLICY_SECTIONS, (policy) => `is not drawn: ${printValue(fieldsOf(policy))}`),
  ];
  const drawNode = (node: NodeId): string => {
    const [open, close] = SHAPES[splitNodeId(node).kind];
    const note = notes.get(node);
    return ids.get(node) + open + label(note?.split('\n') ?? captionOf(node, broker, known.has(node))) + close;
  };
  const body = [
    ...commentLines('%%', [ABOUT]),
    // A directive, which starts with two percent signs, counts even inside a comment.
    ...remarkLines(
      '%%',
      remarks.map((remark) => remark.replace(/[%<]/g, entity)),
    ).slice(1),
    ...nodes.map(drawNode),
    ...edges.map((edge) => `${ids.get(edge.from)} ${arrowOf(edge)} ${ids.get(edge.to)}`),
  ];
  return { lines: ['flowchart LR', ...body.map((line) => `  ${line}`)], remarks };
}

function entity(character: string): string {
  return `#${character.codePointAt(0)};`;
}

function label(lines: readonly string[]): string {
  // Text between two pairs of dollar signs is set as a formula even when they are entities, so an invisible joiner parts them.
  const parted = /\$\$.*\$\$/s.test(lines.join()) ? lines.map((line) => line.replace(/\$(?=\$)/g, '$&\u2060')) : lines;
  return `"${parted.map((line) => line.replace(SIGNIFICANT, entity)).join('<br>') || ' '}"`;
}

function captionOf(node: NodeId, broker: Broker, isKnown: boolean): string[] {
  const { kind, name } = splitNodeId(node);
  const view = kind === 'exchange' ? broker.exchange(name) : kind === 'queue' ? broker.queue(name) : undefined;
  if (!view) return isKnown ? [name] : [name, 'not declared'];
  const settings = [...view.arguments].filter(
    ([key]) => !/^x-(queue-type|dead-letter-exchange)$|^alternate-exchange$/.test(key),
  );
  const shown = settings.map(([key, value]) => `${key} = ${typeof value === 'string' ? value : printValue(value)}`);
  return [name, ...(view.type === 'classic' ? [] : [view.type]), ...shown];
}

function arrowOf(edge: Edge): string {
  if (edge.kind === 'dead-letter') return '-.->|"dead letters"|';
  if (edge.kind === 'alternate') return '-.->|"alternate"|';
  if (edge.kind !== 'binding') return '-->';
  const pairs = Array.from(edge.arguments, ([name, value]) => `${name} = ${printValue(value)}`);
  const lines = [edge.routingKey, ...pairs].filter(Boolean);
  return lines.length > 0 ? `-->|${label(lines)}|` : '-->';
}
