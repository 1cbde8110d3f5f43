import { Plus, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Edit } from '../../engine/editing/edit.ts';
import { useAnswer } from '../../state/answers.ts';
import { edit } from '../../state/collections/edits.ts';
import { useCollection, useSummary } from '../../state/collections/open.ts';
import { tell } from '../../state/messages.ts';
import { Button } from '../../ui/Button.tsx';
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
  const [total, setTotal] = useState(0);
  const view = useVirtualRows(total, ROW_REM);
  const answer = useAnswer('texts', () => ({ filter, from: view.from, to: view.to }));
  if (answer && answer.value.total !== total) setTotal(answer.value.total);
  return (
    <div className="text-list" {...view.scroller}>
      {answer && total === 0 && <p className="empty small">{t('editor.noneFound')}</p>}
      <ul aria-label={t('editor.documents')} style={{ height: view.height }}>
        {answer?.value.rows.map((row, i) => (
          <li
            key={row.position}
            style={{ top: (answer.request.from + i) * view.rowHeight + view.shift, height: view.rowHeight }}
          >
            <button aria-current={row.position === position} onClick={() => onChoose(row.position)}>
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
  const [chosen, setChosen] = useState({ position: 0, visit: 0 });
  const [isBusy, setBusy] = useState(false);
  const answer = useAnswer('text', () => chosen);
  const choose = (position: number) =>
    setChosen(({ visit }) => ({
      position: Math.max(0, Math.min(position, useCollection.getState().open!.summary.size - 1)),
      visit: visit + 1,
    }));

  async function apply(change: Edit & { position: number }) {
    setBusy(true);
    const problem = await edit(change);
    if (problem) tell(problem);
    setBusy(false);
    choose(change.position);
  }

  return (
    <div className="text-editor" inert={isBusy}>
      <div className="row">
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
        <Button
          icon={Trash2}
          isDisabled={size === 0}
          onPress={() => void apply({ type: 'removeDocument', position: chosen.position })}
        >
          {t('editor.remove')}
        </Button>
        <span className="push" />
        <UndoButtons onTravel={() => choose(chosen.position)} />
      </div>
      <TextList filter={filter} position={chosen.position} onChoose={choose} />
      {answer?.value && (
        <TextForm
          key={JSON.stringify(answer.request)}
          position={answer.request.position}
          saved={answer.value}
        />
      )}
    </div>
  );
}
