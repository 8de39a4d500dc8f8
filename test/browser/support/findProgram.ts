import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The first that exists: the user's choice, a command on the path, or one of the usual places. */
export function findProgram(chosen: string | undefined, commands: string[], usualPaths: string[]) {
  const onPath = (process.env.PATH ?? '').split(delimiter).flatMap((dir) => commands.map((name) => join(dir, name)));
  return [chosen ?? '', ...onPath, ...usualPaths].find(existsSync);
}
