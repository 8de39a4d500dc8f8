import type { Scenario } from '../../scenario/schema/scenario';
import { amqplibCode } from './amqplib';
import { type Blueprint, type Declared, blueprintOf } from './blueprint';
import { definitionsFile } from './definitions';
import { type Format, usesHttpApi } from './formatList';
import { mermaidDiagram } from './mermaid';
import { pikaCode } from './pika';
import { rabbitmqadminScript } from './rabbitmqadmin';
import type { Draft } from './remarks';
import { springCode } from './spring';
import { terraformFile } from './terraform';

export interface Exported {
  /** Has no control characters but the line feeds that end its lines. */
  readonly text: string;
  /** What the format could not carry of this design. The text says the same. */
  readonly remarks: readonly string[];
}

const WRITERS: Record<Format, (blueprint: Blueprint) => Draft> = {
  definitions: definitionsFile,
  rabbitmqadmin: rabbitmqadminScript,
  terraform: terraformFile,
  amqplib: amqplibCode,
  pika: pikaCode,
  spring: springCode,
  mermaid: mermaidDiagram,
};

/** `declared` is what came of declaring the scenario's design on Warren's broker. */
export function exportScenario(scenario: Scenario, declared: Declared, format: Format, vhost?: string): Exported {
  const { lines, remarks } = WRITERS[format](blueprintOf(scenario, declared, { vhost, asJson: usesHttpApi(format) }));
  return { text: `${lines.join('\n')}\n`, remarks };
}
