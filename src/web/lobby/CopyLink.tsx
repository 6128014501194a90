import { Check, Link2 } from 'lucide-react';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { Button, TextField } from '../ui';
import styles from './CopyLink.module.css';

const COPIED_MS = 2500;

/** The clipboard API needs HTTPS, so on a home network the selected text is copied the old way. */
async function copyFrom(input: HTMLInputElement): Promise<boolean> {
  input.select();
  if (!window.isSecureContext) return document.execCommand('copy');
  return navigator.clipboard.writeText(input.value).then(
    () => true,
    () => document.execCommand('copy'),
  );
}

interface CopyFieldProps {
  label: string;
  hideLabel?: boolean;
  value: string;
}

export function CopyField({ label, hideLabel, value }: CopyFieldProps): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<boolean>();

  useEffect(() => {
    if (!copied) return;
    const timer = setTimeout(() => setCopied(undefined), COPIED_MS);
    return () => clearTimeout(timer);
  }, [copied]);

  return (
    <div className={styles.copy}>
      <TextField
        ref={input}
        label={label}
        hideLabel={hideLabel}
        readOnly
        value={value}
        onFocus={(event) => event.target.select()}
      />
      <Button aria-live="polite" onClick={() => input.current && void copyFrom(input.current).then(setCopied)}>
        {copied ? <Check /> : <Link2 />}
        {copied ? 'Copied' : 'Copy link'}
      </Button>
      {copied === false && <p role="alert">This browser would not copy the link. It is selected for you to copy.</p>}
    </div>
  );
}

export function CopyLink({ code, hideLabel }: { code: string; hideLabel?: boolean }): ReactElement {
  return <CopyField label="Link to this room" hideLabel={hideLabel} value={`${location.origin}/r/${code}`} />;
}
