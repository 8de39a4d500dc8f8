declare module 'qlobber' {
  export class QlobberDedup<T> {
    constructor(options: { match_empty_levels: boolean });
    add(pattern: string, value: T): void;
    match(key: string): Set<T>;
  }
}
