import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useState } from 'react';
import { Button as AriaButton } from 'react-aria-components';
import { ask, useAnswer } from '../../state/answers.ts';
import { useSummary } from '../../state/collections/open.ts';
import { Button } from '../../ui/Button.tsx';
import { Popover } from '../../ui/overlays.tsx';
import { useTranslation } from '../../ui/useTranslation.ts';
import { DocumentName } from './parts.tsx';
import { selectDocument } from './setup.ts';

const FOUND_SHOWN = 60;

function Search() {
  const { t } = useTranslation();
  const [filter, setFilter] = useState('');
  const found = useAnswer('texts', () => ({ filter, from: 0, to: FOUND_SHOWN }))?.value;
  return (
    <>
      <input
        type="search"
        autoFocus
        aria-label={t('inside.text.findDocument')}
        placeholder={t('inside.text.findDocument')}
        value={filter}
        onChange={({ target }) => setFilter(target.value)}
      />
      <ul className="inside-documents text-found">
        {found?.rows.map(({ id, title, position }) => (
          <li key={id}>
            <AriaButton slot="close" className="inside-document" onClick={() => selectDocument(id)}>
              <DocumentName {...{ id, title }} number={position + 1} />
            </AriaButton>
          </li>
        ))}
        {found?.total === 0 && <li className="muted">{t('inside.none')}</li>}
        {found && found.total > FOUND_SHOWN && (
          <li className="muted">{t('common.more', { count: found.total - FOUND_SHOWN })}</li>
        )}
      </ul>
    </>
  );
}

async function selectNumber(number: number) {
  const id = await ask('idOf', { number: number - 1 });
  if (id !== undefined) selectDocument(id);
}

export function DocumentPicker({ number, title }: { number: number; title: string }) {
  const { t } = useTranslation();
  const { size } = useSummary();
  const trigger = (
    <Button opens className="text-document">
      <span className="muted number">{number}</span> <span className="clip">{title}</span>
    </Button>
  );
  return (
    <div className="text-picker push">
      <Popover label={t('inside.text.choose')} trigger={trigger}>
        <Search />
      </Popover>
      <Button
        icon={ChevronLeft}
        label={t('inside.text.previous')}
        isDisabled={number === 1}
        onPress={() => void selectNumber(number - 1)}
      />
      <Button
        icon={ChevronRight}
        label={t('inside.text.next')}
        isDisabled={number === size}
        onPress={() => void selectNumber(number + 1)}
      />
    </div>
  );
}
