import { VhostNeeded, type VhostSummary } from '../formats/definitions/vhosts';
import type { ImportOptions } from '../formats/definitions/importDefinitions';
import { InputError } from '../formats/InputError';
import { readInput, type Input } from '../formats/readInput';

/** Refusals are answers, because an error loses its class on the way to the page. */
export type ImportAnswer =
  | ({ readonly kind: 'read' } & Pick<Input, 'text' | 'atMs' | 'imported'>)
  | { readonly kind: 'vhost-needed'; readonly vhosts: readonly VhostSummary[] }
  | { readonly kind: 'refused'; readonly reason: string };

export const importApi = {
  async read(input: string, options: ImportOptions): Promise<ImportAnswer> {
    try {
      const { text, atMs, imported } = await readInput(input, options);
      return { kind: 'read', text, atMs, imported };
    } catch (error) {
      if (error instanceof VhostNeeded) return { kind: 'vhost-needed', vhosts: error.vhosts };
      if (error instanceof InputError) return { kind: 'refused', reason: error.message };
      throw error;
    }
  },
};

export type ImportApi = typeof importApi;
