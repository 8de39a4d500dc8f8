import { PatternError } from './PatternError';

/** A place in a pattern, which is read byte by byte. */
export class Scanner {
  offset = 0;
  /** One character for each byte. */
  private readonly text: string;

  constructor(source: string) {
    this.text = Array.from(new TextEncoder().encode(source), (byte) => String.fromCharCode(byte)).join('');
  }

  get atEnd(): boolean {
    return this.offset >= this.text.length;
  }

  nextByte(): number {
    return this.text.charCodeAt(this.offset++);
  }

  /** What a sticky expression finds here. */
  peek(token: RegExp): RegExpExecArray | null {
    token.lastIndex = this.offset;
    return token.exec(this.text);
  }

  take(token: RegExp): RegExpExecArray | null {
    const found = this.peek(token);
    this.offset += found?.[0].length ?? 0;
    return found;
  }

  invalid(message: string): PatternError {
    return new PatternError('invalid', message, this.offset);
  }

  unsupported(feature: string): PatternError {
    return new PatternError('unsupported', `Warren cannot run ${feature}`, this.offset);
  }
}
