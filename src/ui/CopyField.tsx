import { Check, Copy } from 'lucide-react';
import { useRef, useState } from 'react';
import { Button } from './Button.tsx';
import './CopyField.css';
import { useTranslation } from './useTranslation.ts';

export function CopyField({ label, text }: { label: string; text: string }) {
  const { t } = useTranslation();
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string>();

  async function copy() {
    // Where the clipboard is closed to the page, the selection is left for the user to copy.
    field.current!.select();
    await navigator.clipboard.writeText(text);
    setCopied(text);
  }

  return (
    <div className="copy-field">
      <label className="field">
        {label}
        <input ref={field} readOnly value={text} onFocus={({ target }) => target.select()} />
      </label>
      <Button
        look="primary"
        icon={copied === text ? Check : Copy}
        onPress={() => void copy().catch(() => undefined)}
      >
        {t(copied === text ? 'share.copied' : 'share.copy')}
      </Button>
    </div>
  );
}
