import { X } from 'lucide-react';
import { useId, useLayoutEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { IconButton } from './Button';
import styles from './Dialog.module.css';

interface DialogProps {
  /** Leave out to show the dialog for as long as it is mounted. */
  open?: boolean;
  title: ReactNode;
  onClose: () => void;
  /** Buttons that stay in view beneath the content. */
  actions?: ReactNode;
  wide?: boolean;
  children: ReactNode;
}

function OpenDialog({ title, onClose, actions, wide, children }: DialogProps): ReactElement {
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  // Selecting text and letting go outside also counts as a click on the backdrop.
  const pressedBackdrop = useRef(false);

  // Closing before the element leaves the page hands focus back to whatever opened it.
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);

  return (
    <dialog
      ref={dialog}
      className={styles.dialog}
      data-wide={wide || undefined}
      aria-labelledby={id}
      onClose={(event) => {
        if (event.target === event.currentTarget && !event.currentTarget.open) onClose();
      }}
      onPointerDown={(event) => {
        pressedBackdrop.current = event.target === event.currentTarget;
      }}
      onClick={(event) => {
        if (pressedBackdrop.current && event.target === event.currentTarget) onClose();
      }}
    >
      <div className={styles.header}>
        <h2 id={id}>{title}</h2>
        <IconButton label="Close" onClick={onClose}>
          <X />
        </IconButton>
      </div>
      <div className={styles.content}>{children}</div>
      {actions && <div className={styles.actions}>{actions}</div>}
    </dialog>
  );
}

export function Dialog({ open = true, ...props }: DialogProps): ReactElement | null {
  return open ? <OpenDialog {...props} /> : null;
}
