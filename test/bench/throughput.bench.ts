import assert from 'node:assert/strict';
import { throughBroker } from './engines/throughBroker';
import { throughSimulation } from './engines/throughSimulation';
import { throughSmqp } from './engines/throughSmqp';
import { describeRates, race } from './harness/measure';
import { atLeast, type Row } from './harness/suite';
import { FLOWS, type Flow } from './workloads/flows';

const SAMPLE_PUBLISHES = 2000;
/** For each round. The peer gets fewer, as it is slower. */
const DELIVERIES = { smqp: 10_000, Warren: 50_000 };

function againstSmqp(flow: Flow): Row[] {
  const perPublish = throughBroker(flow, SAMPLE_PUBLISHES)() / SAMPLE_PUBLISHES;
  const contender = (engine: typeof throughBroker, deliveries: number) => () => {
    const publishes = Math.ceil(deliveries / perPublish / SAMPLE_PUBLISHES) * SAMPLE_PUBLISHES;
    const play = engine(flow, publishes);
    return () => {
      // The simulation draws its keys at random, so its count is close rather than equal.
      assert(Math.abs(play() / publishes / perPublish - 1) < 0.03, `${engine.name} delivers too few or too many`);
      return publishes;
    };
  };
  const { smqp, broker, simulation } = race({
    smqp: contender(throughSmqp, DELIVERIES.smqp),
    broker: contender(throughBroker, DELIVERIES.Warren),
    simulation: contender(throughSimulation, DELIVERIES.Warren),
  });
  return [
    atLeast(
      `Publish to ack through the broker, ${flow.name} (× smqp)`,
      broker / smqp,
      5,
      describeRates({ broker, smqp }),
    ),
    atLeast(
      `Publish to ack through the simulation, ${flow.name} (× smqp)`,
      simulation / smqp,
      3,
      describeRates({ simulation, smqp }),
    ),
  ];
}

export default function throughputSuite(): Row[] {
  return FLOWS.flatMap(againstSmqp);
}
