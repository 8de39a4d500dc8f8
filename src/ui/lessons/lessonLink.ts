import { encodeLink } from '../../formats/link/encodeLink';
import { pageAddress } from '../share/pageAddress';
import type { Session } from './lessonStore';

export async function lessonLink({ id, source }: Session): Promise<string> {
  return id === null ? encodeLink(source, { base: pageAddress() }) : `${pageAddress()}#lesson=${id}`;
}
