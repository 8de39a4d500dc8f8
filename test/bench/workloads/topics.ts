import { seededRandom } from '../../support/seededRandom';

export interface TopicWorkload {
  readonly bindings: readonly (readonly [pattern: string, destination: number])[];
  /** No key comes twice, so a cache of results gains nothing. */
  freshKeys(count: number): string[];
}

const ACTIONS = 'created updated deleted paid shipped failed retried viewed'.split(' ');
const REGIONS = 'eu us apac latam mea uk'.split(' ');

/** Business events: five-word keys under a wide, shallow tree. Four keys in five are made from some binding's words. */
export function eventTopics(bindingCount: number): TopicWorkload {
  const { below, chance, pick } = seededRandom(bindingCount);
  const variety = Math.max(3, Math.ceil(Math.sqrt(bindingCount)));
  const newSubject = () => [`service${below(variety)}`, `entity${below(variety)}`, pick(ACTIONS), pick(REGIONS)];
  const subjects: string[][] = [];
  const bindings = Array.from({ length: bindingCount }, (_, index) => {
    subjects.push(newSubject());
    return [eventPattern(subjects[index]!, (index * 7) % 20), below(Math.max(5, bindingCount / 2))] as const;
  });
  let id = 0;
  const key = () => `${(chance(0.8) ? pick(subjects) : newSubject()).join('.')}.id${id++}`;
  return { bindings, freshKeys: (count) => asReceived(Array.from({ length: count }, key)) };
}

function eventPattern([service, entity, action, region]: string[], shape: number): string {
  if (shape < 6) return `${service}.${entity}.${action}.${region}.*`;
  if (shape < 11) return `${service}.${entity}.${action}.#`;
  if (shape < 14) return `${service}.${entity}.*.${region}.*`;
  if (shape < 16) return `${service}.${entity}.#`;
  if (shape < 18) return `${service}.*.${action}.${region}.#`;
  return shape < 19 ? `*.${entity}.${action}.${region}.*` : `#.${entity}.${action}.#`;
}

/** Sensor readings: keys of five to nine short words, the unique one inside, under a deep, narrow tree of wildcards. */
export function sensorTopics(bindingCount: number): TopicWorkload {
  const { below, chance, pick } = seededRandom(bindingCount + 1);
  const newPlace = () =>
    Array.from({ length: 3 + below(5) }, (_, depth) => `${'szbflrd'[depth]}${below(4 + bindingCount ** (1 / 3))}`);
  const places = Array.from({ length: bindingCount }, newPlace);
  const measure = () => pick(['temp', 'rh', 'co2', 'lux']);
  const bindings = places.map((place, index) => {
    const words = place.map((word) => (chance(0.2) ? '*' : word));
    if (chance(0.2)) words.splice(1, 1, '#');
    return [[...words, ...pick([['#'], ['*', measure()], ['#', measure()]])].join('.'), index] as const;
  });
  let id = 0;
  const key = () => [...(chance(0.5) ? pick(places) : newPlace()), (id++).toString(36), measure()].join('.');
  return { bindings, freshKeys: (count) => asReceived(Array.from({ length: count }, key)) };
}

/** Flat strings with no cached hash, as if just read from a socket. */
export function asReceived(keys: string[]): string[] {
  return JSON.parse(JSON.stringify(keys)) as string[];
}
