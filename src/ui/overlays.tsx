import { X } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import * as Aria from 'react-aria-components';
import { Button } from './Button.tsx';
import { classes } from './classes.ts';
import './overlays.css';
import { useTranslation } from './useTranslation.ts';

interface Anchored {
  trigger: ReactElement;
  children: ReactNode;
}

export function Popover({ trigger, label, children }: Anchored & { label: string }) {
  return (
    <Aria.DialogTrigger>
      {trigger}
      <Aria.Popover className="popover padded" placement="bottom end">
        <Aria.Dialog aria-label={label} className="stack">
          {children}
        </Aria.Dialog>
      </Aria.Popover>
    </Aria.DialogTrigger>
  );
}

export function Menu({ trigger, className, children }: Anchored & { className?: string }) {
  return (
    <Aria.MenuTrigger>
      {trigger}
      <Aria.Popover className={classes('popover', className)} placement="bottom end">
        <Aria.Menu className="menu">{children}</Aria.Menu>
      </Aria.Popover>
    </Aria.MenuTrigger>
  );
}

export function MenuSection({ title, children }: { title: string; children: ReactNode }) {
  return (
    <Aria.MenuSection>
      <Aria.Header>{title}</Aria.Header>
      {children}
    </Aria.MenuSection>
  );
}

interface ItemProps {
  title: string;
  detail?: ReactNode;
  icon?: ReactNode;
  current?: boolean;
  /** The title's language, where it is not the page's. */
  lang?: string;
  onAction: () => unknown;
}

export function MenuItem({ title, detail, icon, current, lang, onAction }: ItemProps) {
  return (
    <Aria.MenuItem
      className={classes('menu-item', current && 'current')}
      textValue={title}
      // react-aria does not pass this attribute on.
      ref={(item) => item?.setAttribute('aria-current', String(current === true))}
      onAction={onAction}
    >
      {icon}
      <div>
        <Aria.Text slot="label" lang={lang}>
          {title}
        </Aria.Text>
        {detail && <Aria.Text slot="description">{detail}</Aria.Text>}
      </div>
    </Aria.MenuItem>
  );
}

interface ModalProps {
  title: string;
  wide?: boolean;
  onClose: () => void;
  footer?: ReactNode;
  children: ReactNode;
}

export function Modal({ title, wide, onClose, footer, children }: ModalProps) {
  const { t } = useTranslation();
  return (
    <Aria.ModalOverlay className="backdrop" isOpen onOpenChange={onClose}>
      <Aria.Modal className={classes('modal', wide && 'wide')}>
        <Aria.Dialog>
          <div className="modal-head">
            <Aria.Heading slot="title">{title}</Aria.Heading>
            <Button look="quiet" icon={X} label={t('common.close')} onPress={onClose} />
          </div>
          <div className="modal-body stack">{children}</div>
          {footer && <div className="modal-foot row">{footer}</div>}
        </Aria.Dialog>
      </Aria.Modal>
    </Aria.ModalOverlay>
  );
}
