import { CircleAlert, Lightbulb, TriangleAlert } from 'lucide-react';

export const SEVERITY_LOOKS = {
  error: { Icon: CircleAlert, tone: 'bad' },
  warning: { Icon: TriangleAlert, tone: 'warn' },
  hint: { Icon: Lightbulb, tone: 'neutral' },
} as const;
