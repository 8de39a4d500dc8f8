import { Check, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { Badge } from '../../widgets/Badge';

export function OutcomeMark({ won }: { readonly won: boolean }): ReactElement {
  return (
    <Badge tone={won ? 'good' : 'neutral'}>
      {won ? <Check aria-hidden /> : <X aria-hidden />}
      {won ? 'applies' : 'loses'}
    </Badge>
  );
}
