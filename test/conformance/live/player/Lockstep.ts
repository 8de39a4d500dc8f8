import { setTimeout as sleep } from 'node:timers/promises';
import type { FaultStep, Observation } from '../../caseFormat';
import type { OwnNodes } from '../stages/stage';
import { RealPlayer, type Pace } from './RealPlayer';
import { record, type Script } from './Recorder';
import { Turnstile } from './Turnstile';

const COMMIT_MS = 25;
/** Time for buffers to be written out before a fault, and for elections after it. */
const CALM_MS = 2000;

/** Plays cases that have the same faults side by side. A node is stopped or started once, when all have got that far. */
export class Lockstep {
  private readonly turnstile = new Turnstile(6, 0);
  private readonly down = new Set<string>();
  private readonly waiting: ((done: Promise<void>) => void)[] = [];
  private playing = 0;

  constructor(
    private readonly nodes: OwnNodes,
    private readonly care: number,
  ) {}

  recordAll(scripts: readonly Script[]): Promise<Observation[][]> {
    this.playing = scripts.length;
    return Promise.all(scripts.map((script) => this.turnstile.run(() => this.record(script))));
  }

  private record(script: Script): Promise<Observation[]> {
    const { broker } = this.nodes;
    const pace: Pace = {
      calmRounds: this.care,
      commit: () => sleep(COMMIT_MS * this.care),
      canAskQueues: () => this.down.size === 0,
      slowdown: 1,
      answerMs: 4000,
      sleep: this.turnstile.sleep,
      causeFault: (fault) => this.turnstile.idle(this.meet(fault)),
    };
    return broker.withVhost((vhost) => record(new RealPlayer(broker, vhost, pace), script));
  }

  private meet(fault: FaultStep): Promise<void> {
    return new Promise((resume) => {
      if (this.waiting.push(resume) < this.playing) return;
      const done = this.cause(fault);
      for (const resumeOne of this.waiting.splice(0)) resumeOne(done);
    });
  }

  private async cause(fault: FaultStep): Promise<void> {
    await sleep(CALM_MS);
    this.down.add(fault.node);
    await this.nodes.cause(fault);
    await sleep(CALM_MS * this.care);
    if (fault.op === 'node.start') this.down.delete(fault.node);
  }
}
