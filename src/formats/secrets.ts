import { printValue } from '../scenario/json/printJson';
import { type JsonValue } from '../scenario/patch';
import { exportSigns } from './definitions/looksLikeExport';

/** The user and password of an address. Some JSON writers escape its slashes. */
const CREDENTIALS = /(?<=:\\?\/\\?\/)[^\s/\\"@:]{0,255}:(?!\d+[?#])[^\s/"]{1,999}@/g;
/** A user's password or hash in an export that is quoted in a string or written as YAML, where no importer looks. */
const QUOTED_PASSWORD =
  /password(?:_hash|(?<=\busers\\*"?\s{0,9}:[^]{0,300}password))(?:\\+"\s{0,9}:\s{0,9}\\+"|: {1,9})[^\s"'\\,}]{1,999}/g;
const PASSWORDS = new RegExp(`${CREDENTIALS.source}|${QUOTED_PASSWORD.source}`, 'g');
/** Until its "@" is typed, a password can be told from a port only by what ports look like. */
const UNFINISHED_CREDENTIALS =
  /(?<=amqps?:\/\/)(?!localhost:|[\d.]+:)[^\s/\\"@:[]{1,255}:(?!\d?567\d\b|\d+[/?])[^\s/\\"@]{1,999}/g;
/** Base64 of four bytes of salt and a SHA-256 or a SHA-512. */
const HASH_SHAPE = /(?<![\w+/])(?:[A-Za-z\d+/]{48}|[A-Za-z\d+/]{91}=)(?![\w+/=])/g;

export function withoutCredentials(text: string): { text: string; removed: number } {
  const kept = text.split(PASSWORDS);
  return { text: kept.join(''), removed: kept.length - 1 };
}

/** Whether an edit brings in part of an export, a password or a hash. What was there before does not count. */
export function addsSecrets(before: string, after: string): boolean {
  const signs = exportSigns(after);
  return (signs > 0 && signs > exportSigns(before)) || addedSecrets(before, after).length > 0;
}

/** Parts of an export stay, for the importer to leave out. */
export function withoutAddedSecrets(before: string, after: string): string {
  return addedSecrets(before, after).reduce((text, secret) => text.replaceAll(secret, ''), after);
}

function addedSecrets(before: string, after: string): string[] {
  const hashes = after.match(HASH_SHAPE)?.filter(looksRandom) ?? [];
  const found = [...(after.match(PASSWORDS) ?? []), ...(after.match(UNFINISHED_CREDENTIALS) ?? []), ...hashes];
  return found.filter((secret) => !before.includes(secret));
}

/** A long name in camel case, a hexadecimal id and text in base64 all have a hash's shape. */
function looksRandom(base64: string): boolean {
  const [lower, upper] = [/[a-z]/g, /[A-Z]/g].map((letters) => (base64.match(letters)?.length ?? 0) / base64.length);
  return lower! > 0.1 && lower! < 0.67 && upper! > 0.1 && Uint8Array.fromBase64(base64).some((byte) => byte > 127);
}

/** An address names a host, and often a password. */
export function holdsAddress(value: JsonValue): boolean {
  return /amqps?:\/\/|:\/\/[^\s/@"]{1,999}@/i.test(printValue(value));
}
