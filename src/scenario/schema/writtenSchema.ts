import type * as z from 'zod/mini';

/** Looks through defaults, optionals and transforms to the schema of what is written. */
export function writtenSchema(schema: z.core.$ZodType): z.core.$ZodTypes {
  const { def } = (schema as z.core.$ZodTypes)._zod;
  if (def.type === 'pipe') return writtenSchema(def.in);
  return 'innerType' in def ? writtenSchema(def.innerType) : (schema as z.core.$ZodTypes);
}
