import { ArrowLeftRight } from 'lucide-react';
import { ZONES } from '../../engine/collection.ts';
import { ENCODINGS, type FileReport, type TableReport } from '../../engine/formats/types.ts';
import { choose, importFiles, useImport } from '../../state/collections/import.ts';
import { Button } from '../../ui/Button.tsx';
import { Select } from '../../ui/Select.tsx';
import { useTranslation } from '../../ui/useTranslation.ts';
import { countsText } from './counts.ts';

const SPLITS = ['paragraph', 'line', 'whole'] as const;
const TABLES = ['documents', 'matrix'] as const;

function ColumnChoices({ name, table: { headers, columns } }: { name: string; table: TableReport }) {
  const { t } = useTranslation();
  const options = [
    { value: undefined, label: t('import.noColumn') },
    ...headers.map((header, value) => ({
      value,
      label: header || t('import.column', { number: value + 1 }),
    })),
  ];
  return (['id', ...ZONES] as const).map((role) => (
    <Select
      key={role}
      label={t(role === 'id' ? 'common.id' : `common.zones.${role}`)}
      value={columns[role]}
      options={options}
      onChange={(column) => {
        // A column has one role, so it leaves the one that it had.
        const others = Object.entries(columns).filter(([each, at]) => each !== role && at !== column);
        return choose(name, {
          columns: Object.fromEntries(column === undefined ? others : [...others, [role, column]]),
        });
      }}
    />
  ));
}

/** What one file was taken for, and the choices that can change that. */
export function FileChoices({ report }: { report: FileReport }) {
  const { t } = useTranslation();
  const { name, format, encoding, split, table } = report;
  const shapes = [...(format === 'xlsx' ? [] : SPLITS), ...TABLES];

  /** Plain text and a table exclude each other, so of the earlier choices only the encoding stays. */
  function readAs(shape: (typeof shapes)[number]) {
    const { files, choices } = useImport.getState();
    const chosen = choices.get(name)?.encoding;
    const choice = shape === 'documents' || shape === 'matrix' ? { as: shape } : { split: shape };
    return importFiles(files, new Map(choices).set(name, { ...choice, ...(chosen && { encoding: chosen }) }));
  }

  return (
    <li className="import-file">
      <p>
        <b className="clip">{name}</b>
        <span className="muted small">
          {[t(`import.format.${format}`), countsText(report)].filter(Boolean).join(' · ')}
        </span>
      </p>
      <div className="row">
        {(split ?? table) && (
          <Select
            label={t('import.readAs')}
            value={table?.as ?? split!}
            options={shapes.map((value) => ({ value, label: t(`import.shape.${value}`) }))}
            onChange={readAs}
          />
        )}
        {table?.as === 'matrix' && (
          <Button
            icon={ArrowLeftRight}
            aria-pressed={table.transposed}
            onPress={() => void choose(name, { transposed: !table.transposed })}
          >
            {t('import.transposed')}
          </Button>
        )}
        {encoding && (
          <Select
            label={t('import.encoding')}
            value={encoding}
            options={ENCODINGS.map((value) => ({ value, label: value }))}
            onChange={(next) => choose(name, { encoding: next })}
          />
        )}
      </div>
      {table?.as === 'documents' && (
        <div className="row import-columns">
          <ColumnChoices name={name} table={table} />
        </div>
      )}
    </li>
  );
}
