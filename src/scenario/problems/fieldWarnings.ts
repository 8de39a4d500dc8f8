import type * as z from 'zod/mini';
import { type JsonNode, fieldsOf } from '../json/parseJson';
import { LIMITS } from '../limits';
import { nearestName } from '../nearestName';
import { type JsonPath, type UnplacedProblem, quoted } from '../problem';
import { writtenSchema } from '../schema/writtenSchema';

type Schema = z.core.$ZodType;

/** Fields that are written but have no effect: unknown ones, and all but the last of those with one name. */
export function fieldWarnings(root: JsonNode, schema?: Schema): UnplacedProblem[] {
  const warnings: UnplacedProblem[] = [];
  const warn = ({ offset, length }: JsonNode, path: JsonPath, message: string): void => {
    warnings.push({ severity: 'warning', message, path, offset, length });
  };

  function visit(node: JsonNode, expected: Schema | undefined, path: JsonPath): void {
    const def = expected && writtenSchema(expected)._zod.def;
    if (node.type === 'array') {
      const element = def?.type === 'array' ? def.element : undefined;
      node.children?.forEach((item, index) => item.children && visit(item, element, [...path, index]));
    }
    const shape = def?.type === 'object' ? def.shape : undefined;
    const seen = new Map<string, JsonNode>();
    for (const [name, value, key] of fieldsOf(node)) {
      if (warnings.length >= LIMITS.problems) return;
      const earlier = seen.get(name);
      if (earlier)
        warn(earlier, [...path, name], `${quoted(name)} is given again below, and only the last one counts.`);
      seen.set(name, key);
      if (shape && !Object.hasOwn(shape, name)) {
        const nearest = nearestName(name, Object.keys(shape));
        warn(key, [...path, name], `Unknown field ${quoted(name)} is ignored. The nearest known one is "${nearest}".`);
      } else if (value.children) visit(value, shape?.[name], [...path, name]);
    }
  }

  visit(root, schema, []);
  return warnings;
}
