import { Trash2 } from 'lucide-react';
import type { Edit } from '../../engine/editing/edit.ts';
import { useSummary } from '../../state/collections/open.ts';
import { Button } from '../../ui/Button.tsx';
import { Menu, MenuItem } from '../../ui/overlays.tsx';
import { Segmented } from '../../ui/Segmented.tsx';
import { useTranslation } from '../../ui/useTranslation.ts';
import type { Cell } from './cells.ts';
import { UndoButtons } from './UndoButtons.tsx';

const KINDS = ['weights', 'counts'] as const;

interface Props {
  cursor: Cell;
  /** The document and the term at the cursor; empty where there is none. */
  id: string;
  term: string;
  onEdit: (change: Edit) => Promise<void>;
}

export function MatrixTools({ cursor, id, term, onEdit }: Props) {
  const { t } = useTranslation();
  const { kind } = useSummary();
  return (
    <div className="row">
      <Segmented
        label={t('editor.cellsAre')}
        value={kind === 'counts' ? kind : 'weights'}
        options={KINDS.map((value) => ({ value, label: t(`editor.${value}`) }))}
        onChange={(next) => void onEdit({ type: 'readAs', kind: next })}
      />
      <span className="push" />
      <Menu trigger={<Button icon={Trash2} label={t('editor.remove')} isDisabled={!id && !term} />}>
        {id && (
          <MenuItem
            title={t('editor.removeDocument', { id })}
            onAction={() => void onEdit({ type: 'removeDocument', position: cursor.row })}
          />
        )}
        {term && (
          <MenuItem
            title={t('editor.removeTerm', { term })}
            onAction={() => void onEdit({ type: 'removeTerm', column: cursor.column })}
          />
        )}
      </Menu>
      <UndoButtons />
    </div>
  );
}
