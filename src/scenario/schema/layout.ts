import * as z from 'zod/mini';
import type { NodeId } from '../graphIds';
import type { Position } from './scenario';

export const layoutSchema = z.pipe(
  z.record(z.string(), z.tuple([z.number(), z.number()])),
  z.transform((positions) => new Map(Object.entries(positions)) as ReadonlyMap<string, Position>),
) as z.ZodMiniType<ReadonlyMap<NodeId, Position>, Record<string, Position>>;
