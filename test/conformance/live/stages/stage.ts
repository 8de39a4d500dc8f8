import type { Case, FaultStep } from '../../caseFormat';
import type { RealBroker } from '../rabbit/RealBroker';

export interface StageContext {
  /** The broker that was named, or else a node that is started the first time that this is called. */
  readonly broker: () => Promise<RealBroker>;
  /** Starts nodes for the stage alone, to stop and crash. */
  readonly withNodes: <T>(names: readonly string[], work: (nodes: OwnNodes) => Promise<T>) => Promise<T>;
  /** Only cases whose id starts with this are played. */
  readonly only: string;
  readonly firstSeed: number;
  readonly sequences: number | undefined;
  /** How many differences to shrink. Each takes a hundred or more runs. */
  readonly mostShrunk: number;
  /** Writes a case, with RabbitMQ's answers, to the file that `--out` names. */
  readonly keep: (recording: Case) => void;
}

export interface OwnNodes {
  readonly broker: RealBroker;
  readonly cause: (fault: FaultStep) => Promise<void>;
}

/** Prints what it finds, and tells whether all was well. */
export type Stage = (context: StageContext) => Promise<boolean>;

export function tally(items: readonly string[]): string {
  const groups = Map.groupBy(items, (item) => item);
  return Array.from(groups, ([item, { length }]) => `${String(length).padStart(8)}  ${item}`).join('\n');
}
