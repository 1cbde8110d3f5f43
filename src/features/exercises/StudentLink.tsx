import { Check, Copy } from 'lucide-react';
import { useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { formatParams } from '../../state/params.ts';
import { writeExercises } from '../../state/views/exercises.ts';
import { Button } from '../../ui/Button.tsx';
import { useExercises } from './setup.ts';

/** The assignment alone, without the lecturer's own seed, tools, language or collection. */
export function StudentLink() {
  const { t } = useTranslation();
  const id = useId();
  const [copied, setCopied] = useState<string>();
  const params = writeExercises({ ...useExercises(), seed: '', desk: undefined });
  const link = `${location.href.replace(/#.*/, '')}#${formatParams({ view: 'learn', tab: 'exercises', ...params })}`;
  const isCopied = copied === link;

  async function copy() {
    // Focus selects the link, for the user to copy where the page may not.
    document.getElementById(id)!.focus();
    await navigator.clipboard.writeText(link);
    setCopied(link);
  }

  return (
    <div className="exercise-link row">
      <label className="field">
        {t('exercises.set.link')}
        <input id={id} readOnly value={link} onFocus={({ target }) => target.select()} />
      </label>
      <Button
        look="primary"
        icon={isCopied ? Check : Copy}
        onPress={() => void copy().catch(() => undefined)}
      >
        {t(isCopied ? 'share.copied' : 'share.copy')}
      </Button>
    </div>
  );
}
