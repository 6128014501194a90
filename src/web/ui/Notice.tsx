import { CircleAlert, CircleCheck, Info, TriangleAlert, X } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { IconButton } from './Button';
import styles from './Notice.module.css';

const ICONS = { info: Info, success: CircleCheck, warning: TriangleAlert, danger: CircleAlert };

interface NoticeProps {
  tone?: keyof typeof ICONS;
  onDismiss?: () => void;
  children: ReactNode;
}

export function Notice({ tone = 'info', onDismiss, children }: NoticeProps): ReactElement {
  const Icon = ICONS[tone];
  return (
    <div className={styles.notice} data-tone={tone}>
      <Icon size={20} />
      <div className={styles.message} role={tone === 'danger' ? 'alert' : 'status'}>
        {children}
      </div>
      {onDismiss && (
        <IconButton label="Dismiss" onClick={onDismiss}>
          <X />
        </IconButton>
      )}
    </div>
  );
}
