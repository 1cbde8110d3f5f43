import { ZONES } from '../../engine/collection.ts';
import { classes } from '../../ui/classes.ts';
import { plain } from '../../ui/format.ts';
import { useTranslation } from '../../ui/useTranslation.ts';
import type { Preview } from '../../worker/preview.ts';

export function FirstDocuments({ preview, language }: { preview: Preview; language: string }) {
  const { kind, rows, columns, moreColumns } = preview;
  const { t } = useTranslation();
  if (!kind) return null;
  const heads = [
    t('common.id'),
    ...(kind === 'text' ? ZONES.map((zone) => t(`common.zones.${zone}`)) : columns),
  ];
  const shown = [...heads.keys()].filter((column) => rows.some((row) => row[column]));
  const title = t(`import.first.${kind}`);
  return (
    <div>
      <h3>{title}</h3>
      <div className="scroll-x" tabIndex={0}>
        <table className={classes('table first-documents', kind !== 'text' && 'number')} aria-label={title}>
          <thead>
            <tr>
              {shown.map((column) => (
                <th key={column}>{heads[column]}</th>
              ))}
              {moreColumns > 0 && <th>{t('common.more', { count: moreColumns })}</th>}
            </tr>
          </thead>
          <tbody lang={kind === 'text' ? language : undefined}>
            {rows.map((row, i) => (
              <tr key={i}>
                {shown.map((column) => (
                  <td key={column}>
                    <span>
                      {kind === 'text' || column === 0 ? row[column] : plain(Number(row[column]), 12)}
                    </span>
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </div>
  );
}
