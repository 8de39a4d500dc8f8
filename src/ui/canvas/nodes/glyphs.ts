import { ArrowRight, Asterisk, ListChecks, Puzzle, RadioTower, ScrollText, Timer, type LucideIcon } from 'lucide-react';
import { KIND_ICONS } from '../../widgets/KindIcon';
import type { Glyph } from '../diagram/graph';

export const GLYPHS: Record<Glyph, LucideIcon> = {
  ...KIND_ICONS,
  direct: ArrowRight,
  fanout: RadioTower,
  topic: Asterisk,
  headers: ListChecks,
  plugin: Puzzle,
  timer: Timer,
  stream: ScrollText,
};
