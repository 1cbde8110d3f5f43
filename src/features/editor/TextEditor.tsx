import { Plus, Trash2 } from 'lucide-react';
import { useRef, useState } from 'react';
import type { Edit } from '../../engine/editing/edit.ts';
import { useAnswer } from '../../state/answers.ts';
import { edit } from '../../state/collections/edits.ts';
import { useCollection, useSummary } from '../../state/collections/open.ts';
import { tell } from '../../state/messages.ts';
import { Button } from '../../ui/Button.tsx';
import { walkRows } from '../../ui/row-keys.ts';
import { useTextLanguage } from '../../ui/text-language.ts';
import { useTranslation } from '../../ui/useTranslation.ts';
import { useVirtualRows } from '../../ui/useVirtualRows.ts';
import './TextEditor.css';
import { TextForm } from './TextForm.tsx';
import { UndoButtons } from './UndoButtons.tsx';

const ROW_REM = 2.9;

function TextList({
  filter,
  position,
  onChoose,
}: {
  filter: string;
  position: number;
  onChoose: (position: number) => void;
}) {
  const { t } = useTranslation();
  const lang = useTextLanguage();
  const [total, setTotal] = useState(0);
  const view = useVirtualRows(total, ROW_REM);
  const answer = useAnswer('texts', () => ({ filter, from: view.from, to: view.to }));
  if (answer && answer.value.total !== total) setTotal(answer.value.total);
  return (
    <div className="text-list" {...view.scroller}>
      {answer && total === 0 && <p className="empty small">{t('editor.noneFound')}</p>}
      <ul aria-label={t('editor.documents')} style={{ height: view.height }} onKeyDown={walkRows}>
        {answer?.value.rows.map((row, i) => (
          <li
            key={row.position}
            style={{ top: (answer.request.from + i) * view.rowHeight + view.shift, height: view.rowHeight }}
          >
            <button
              lang={lang}
              aria-current={row.position === position}
              onClick={() => onChoose(row.position)}
            >
              <b className="clip">{row.title}</b>
              <span className="clip muted">{row.opening}</span>
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}

export function TextEditor() {
  const { t } = useTranslation();
  const { size } = useSummary();
  const [filter, setFilter] = useState('');
  // `visit` changes whenever the form has to start again from what is saved.
  const [chosen, setChosen] = useState({ position: 0, visit: 0, isNew: false });
  const [isBusy, setBusy] = useState(false);
  const addButton = useRef<HTMLDivElement>(null);
  const answer = useAnswer('text', () => chosen);

  function choose(wanted: number, isNew = false) {
    const last = (useCollection.getState().open?.summary.size ?? 0) - 1;
    const position = Math.max(0, Math.min(wanted, last));
    setChosen(({ visit }) => ({ position, visit: visit + 1, isNew }));
  }

  async function apply(change: Edit & { position: number }) {
    if (isBusy) return;
    // The form is about to go, and the focus must not go with it.
    addButton.current!.querySelector('button')!.focus();
    setBusy(true);
    const problem = await edit(change);
    if (problem) tell(problem);
    setBusy(false);
    if (change.type === 'putText') setFilter('');
    choose(change.position, change.type === 'putText');
  }

  const isCurrent = !isBusy && JSON.stringify(answer?.request) === JSON.stringify(chosen);
  return (
    <div className="text-editor">
      <div className="row" ref={addButton}>
        <input
          type="search"
          aria-label={t('editor.filter')}
          placeholder={t('editor.filter')}
          value={filter}
          onChange={({ target }) => setFilter(target.value)}
        />
        <Button icon={Plus} onPress={() => void apply({ type: 'putText', position: size, text: { id: '' } })}>
          {t('editor.add')}
        </Button>
        <span className="push" />
        <UndoButtons onTravel={() => choose(chosen.position)} />
      </div>
      <TextList filter={filter} position={chosen.position} onChoose={choose} />
      {isCurrent && answer?.value && (
        <TextForm key={chosen.visit} position={chosen.position} saved={answer.value} isNew={chosen.isNew}>
          <Button
            icon={Trash2}
            onPress={() => void apply({ type: 'removeDocument', position: chosen.position })}
          >
            {t('editor.removeThis')}
          </Button>
        </TextForm>
      )}
    </div>
  );
}
