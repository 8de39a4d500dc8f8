import * as z from 'zod/mini';

export const lessonSchema = z.unknown();
