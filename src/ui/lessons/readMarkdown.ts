import { Lexer, type Token } from 'marked';

/** Marked takes more than linear time over unclosed marks, recurses for each level, and reads quotes repeatedly. */
const LIMITS = { characters: 5000, levels: 16, charactersRead: 100_000 };

class BoundedLexer extends Lexer {
  private levels = 0;
  private charactersRead = 0;

  override blockTokens(text: string, tokens?: Token[], clipped?: boolean): ReturnType<Lexer['lex']> {
    return this.nested(text, () => super.blockTokens(text, tokens, clipped) as ReturnType<Lexer['lex']>);
  }

  override inlineTokens(text: string, tokens?: Token[]): Token[] {
    return this.nested(text, () => super.inlineTokens(text, tokens));
  }

  private nested<Result>(text: string, read: () => Result): Result {
    this.charactersRead += text.length;
    if (++this.levels > LIMITS.levels || this.charactersRead > LIMITS.charactersRead) throw new RangeError();
    const result = read();
    this.levels--;
    return result;
  }
}

/** Null for text that is too long or too deeply nested to read as Markdown. */
export function readMarkdown(text: string, as: 'lex' | 'inlineTokens'): Token[] | null {
  if (text.length > LIMITS.characters) return null;
  try {
    return new BoundedLexer()[as](text);
  } catch (error) {
    if (error instanceof RangeError) return null;
    throw error;
  }
}
