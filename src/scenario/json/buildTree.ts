import { type Node, type NodeType, type ParseError, printParseErrorCode, visit } from 'jsonc-parser';
import { LIMITS } from '../limits';
import { quoted } from '../problem';

export class SyntaxFault extends Error {
  constructor(
    message: string,
    readonly offset: number,
    readonly length: number,
  ) {
    super(message);
  }
}

interface Growing {
  readonly type: NodeType;
  readonly offset: number;
  length: number;
  readonly children: Node[];
}

/** The library's own `parseTree` carries on after an error and recurses without limit. This throws a `SyntaxFault`. */
export function buildTree(text: string): Node | undefined {
  const top: Growing = { type: 'array', offset: 0, length: 0, children: [] };
  const open: Growing[] = [];
  const parent = (): Growing => open.at(-1) ?? top;
  let depth = 0;

  function add(node: Node): void {
    parent().children.push(node);
    if (parent().type === 'property') close(node.offset + node.length);
  }
  function close(end: number): void {
    const node = open.pop() as Growing;
    node.length = end - node.offset;
    add(node);
  }
  const begin = (type: NodeType) => (offset: number) => {
    if (++depth > LIMITS.nesting)
      throw new SyntaxFault(`Objects and lists nest more than ${LIMITS.nesting} deep.`, offset, 1);
    open.push({ type, offset, length: 0, children: [] });
  };
  function end(offset: number): void {
    depth--;
    close(offset + 1);
  }

  visit(
    text,
    {
      onObjectBegin: begin('object'),
      onArrayBegin: begin('array'),
      onObjectEnd: end,
      onArrayEnd: end,
      onObjectProperty(value, offset, length) {
        open.push({ type: 'property', offset, length, children: [{ type: 'string', value, offset, length }] });
      },
      onLiteralValue(value: unknown, offset, length) {
        add({ type: value === null ? 'null' : (typeof value as NodeType), value, offset, length });
      },
      onError(error, offset, length) {
        throw new SyntaxFault(describeSyntaxError(text, { error, offset, length }), offset, length);
      },
    },
    { allowTrailingComma: true, allowEmptyContent: true },
  );
  return top.children[0];
}

function describeSyntaxError(text: string, { error, offset, length }: ParseError): string {
  const found = offset >= text.length ? 'the text ends' : `found ${quoted(text.slice(offset, offset + length))}`;
  switch (printParseErrorCode(error)) {
    case 'PropertyNameExpected':
      return `Expected a field name in double quotes, but ${found}.`;
    case 'ValueExpected':
      return `Expected a value, but ${found}.`;
    case 'ColonExpected':
      return `Expected a colon, but ${found}.`;
    case 'CommaExpected':
      return `Expected a comma, but ${found}.`;
    case 'CloseBraceExpected':
      return `Expected a closing }, but ${found}.`;
    case 'CloseBracketExpected':
      return `Expected a closing ], but ${found}.`;
    case 'EndOfFileExpected':
      return `Expected the document to end, but ${found}.`;
    case 'UnexpectedEndOfComment':
      return 'This comment is never closed with */.';
    case 'UnexpectedEndOfString':
      return 'This text has no closing quote on its line.';
    case 'InvalidUnicode':
    case 'InvalidEscapeCharacter':
      return 'This text has an escape that JSON does not know. Write a backslash as \\\\.';
    case 'InvalidCharacter':
      return 'This text holds a control character. Write a tab as \\t.';
    default:
      if (/^-?(NaN|Infinity)\b/.test(text.slice(offset, offset + 10)))
        return 'JSON has no NaN or Infinity. Give a number.';
      return `This is not JSON: ${found}. Text needs double quotes.`;
  }
}
