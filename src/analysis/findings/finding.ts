import type { NodeId } from '../../scenario/graphIds';
import type { Patch } from '../../scenario/patch';
import type { JsonPath } from '../../scenario/problem';
import type { ActionInput } from '../../scenario/schema/script';
import type { RuleName } from './catalogue';

/** An error is something that RabbitMQ refuses. A hint is about a design that works. */
export const SEVERITIES = ['error', 'warning', 'hint'] as const;
export type Severity = (typeof SEVERITIES)[number];

/** A script action, timed from the start of its demonstration. */
export interface Step {
  readonly afterMs: number;
  readonly action: ActionInput;
}

/** Script actions that make a message suffer a mistake. */
export interface Demonstration {
  readonly steps: readonly Step[];
  /** How long after the start the harm is done. */
  readonly harmAfterMs: number;
  /** Which of the messages published suffers it. By default the first. */
  readonly victim?: number;
}

export interface Fix {
  readonly label: string;
  readonly patches: readonly Patch[];
}

/** What a rule reports. */
export interface Mistake {
  readonly rule: RuleName;
  /** The plain name of the exchange, queue, policy or client at fault. */
  readonly subject: string;
  /** What will happen. */
  readonly message: string;
  /** What to do about it. */
  readonly advice: string;
  /** In place of the rule's usual severity. */
  readonly severity?: Severity;
  readonly node?: NodeId;
  readonly path: JsonPath;
  readonly demonstration?: Demonstration;
  readonly fix?: Fix;
}

export interface Finding extends Mistake {
  readonly title: string;
  readonly severity: Severity;
  readonly silenced: boolean;
}

/** The findings of one rule at one severity. */
export interface FindingGroup {
  readonly rule: RuleName;
  readonly title: string;
  readonly severity: Severity;
  readonly findings: readonly Finding[];
}
