import { printValue } from '../../scenario/json/printJson';
import { shellWord } from '../shellWord';
import { escapeUnsafe } from '../unsafeCharacters';
import type { Blueprint, Section } from './blueprint';
import { type Entry, SECTIONS, fieldsOf, namesIn, remarkOn, tableOf, textsIn } from './entries';
import { commentLines, jsonTable, paragraphs, remarkLines } from './literals';
import { type Draft, TOPOLOGY_ONLY, httpRemarks } from './remarks';

const KINDS: Record<Section, string> = {
  exchanges: 'exchange',
  queues: 'queue',
  bindings: 'binding',
  policies: 'policy',
  operator_policies: 'operator_policy',
};

const DEFAULTS = new Set(['auto_delete=false', 'internal=false', 'destination_type=queue', 'arguments={}']);

const ABOUT = [
  TOPOLOGY_ONLY,
  'For rabbitmqadmin v1. Reads RABBITMQ_HOST, RABBITMQ_HTTP_PORT, RABBITMQ_USERNAME, RABBITMQ_PASSWORD and',
  'RABBITMQ_VHOST; where one is not set, ~/.rabbitmqadmin.conf applies. The vhost must exist.',
];

export function rabbitmqadminScript(blueprint: Blueprint): Draft {
  const remarks = [
    ...httpRemarks(blueprint),
    ...remarkOn(blueprint, SECTIONS, (entry) => {
      const obstacle = obstacleTo(entry);
      return obstacle && `is left out, since ${obstacle}: ${printValue(fieldsOf(entry))}`;
    }),
  ];
  const commands = SECTIONS.map((section) =>
    blueprint[section].flatMap((entry) => (obstacleTo(entry) ? [] : declaration(section, entry))),
  );
  const vhost = `vhost=${shellWord(blueprint.vhost)}`;
  const needsNewline = [vhost, ...commands.flat()].some((line) => line.includes('"$newline"'));
  const lines = paragraphs([
    ['#!/bin/sh', ...commentLines('#', ABOUT), ...remarkLines('#', remarks), 'set -eu'],
    [...(needsNewline ? ["newline='", "'"] : []), vhost],
    [
      'rabbitmqadmin() {',
      '  command rabbitmqadmin --vhost="${RABBITMQ_VHOST:-$vhost}" \\',
      '    ${RABBITMQ_HOST:+"--host=$RABBITMQ_HOST"} ${RABBITMQ_HTTP_PORT:+"--port=$RABBITMQ_HTTP_PORT"} \\',
      '    ${RABBITMQ_USERNAME:+"--username=$RABBITMQ_USERNAME"} ${RABBITMQ_PASSWORD:+"--password=$RABBITMQ_PASSWORD"} "$@"',
      '}',
    ],
    ...commands,
  ]);
  return { lines, remarks };
}

function obstacleTo(entry: Entry): string | undefined {
  if (textsIn(entry).some((text) => text.includes('\0'))) return 'no shell can pass a NUL character';
  return namesIn(entry).some((name) => /^\.{0,2}$/.test(name)) ? 'its name cannot be part of a URL' : undefined;
}

function declaration(section: Section, entry: Entry): string {
  const words = Object.entries(fieldsOf(entry, jsonTable(tableOf(entry)))).flatMap(([field, value]) => {
    const text = typeof value === 'string' ? value : escapeUnsafe(printValue(value));
    return DEFAULTS.has(`${field}=${text}`) ? [] : `${field}=${shellWord(text)}`;
  });
  return `rabbitmqadmin declare ${KINDS[section]} ${words.join(' ')}`;
}
