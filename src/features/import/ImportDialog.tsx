import { useState } from 'react';
import type { Language } from '../../engine/text/languages.ts';
import { LanguageSelect } from '../../figures/LanguageSelect.tsx';
import { nameOf } from '../../state/collections/edits.ts';
import {
  addAssessments,
  closeImport,
  finishImport,
  proposedName,
  resetImport,
  useImport,
} from '../../state/collections/import.ts';
import { useCollection } from '../../state/collections/open.ts';
import { Button } from '../../ui/Button.tsx';
import { say } from '../../ui/format.ts';
import { Modal } from '../../ui/overlays.tsx';
import { ProgressBar } from '../../ui/ProgressBar.tsx';
import { useTranslation } from '../../ui/useTranslation.ts';
import { countsText } from './counts.ts';
import { FileChoices } from './FileChoices.tsx';
import { FirstDocuments } from './FirstDocuments.tsx';
import { Sources } from './Sources.tsx';

const FILES_SHOWN = 8;

function Footer({ name, language }: { name: string; language: Language }) {
  const { t } = useTranslation();
  const { preview, assessments, problem } = useImport();
  const { work, open } = useCollection();
  if (work)
    return (
      <ProgressBar
        label={t(`collections.steps.${work.step}`)}
        fraction={work.fraction}
        onCancel={closeImport}
      />
    );
  return (
    <>
      <Button onPress={resetImport}>{t('common.back')}</Button>
      {preview?.kind && !problem && (
        <Button look="primary" onPress={() => void finishImport({ name, language })}>
          {t('import.open')}
        </Button>
      )}
      {assessments && open && (
        <Button look="primary" onPress={() => void addAssessments()}>
          <span className="clip">{t('import.addTo', { name: nameOf(open) })}</span>
        </Button>
      )}
    </>
  );
}

export default function ImportDialog() {
  const { t } = useTranslation();
  const state = useImport();
  const { files, reports, preview, assessments, problem } = state;
  const isWorking = useCollection(({ work }) => work !== undefined);
  // What the user types holds for these files only.
  const [typed, setTyped] = useState<{ files: unknown; name?: string; language?: Language }>();
  const own = typed?.files === files ? typed : { files };
  const name = own.name ?? proposedName(state);
  const language = own.language ?? preview?.language ?? 'en';
  const notices = [...(preview?.notices ?? []), ...(assessments?.notices ?? [])];
  const isChoosing = !isWorking && reports.length === 0;

  return (
    <Modal
      title={t('import.title')}
      wide={reports.length > 0}
      onClose={closeImport}
      footer={!isChoosing && <Footer name={name.trim() || proposedName(state)} language={language} />}
    >
      {problem && (
        <p className="callout problem" role="alert">
          {say(problem)}
        </p>
      )}
      <Sources hidden={!isChoosing} />
      {isWorking && reports.length === 0 && (
        <p className="clip">
          {files
            .slice(0, FILES_SHOWN)
            .map((file) => file.name)
            .join(', ')}
        </p>
      )}
      {preview && (
        <div className="row import-head">
          <p className="import-counts">{countsText(preview.counts)}</p>
          {preview.kind && (
            <label className="field">
              {t('import.name')}
              <input value={name} onChange={({ target }) => setTyped({ ...own, name: target.value })} />
            </label>
          )}
          {preview.kind === 'text' && (
            <LanguageSelect value={language} onChange={(next) => setTyped({ ...own, language: next })} />
          )}
        </div>
      )}
      {preview && !preview.kind && !assessments && <p className="callout">{t('collections.noDocuments')}</p>}
      {notices.length > 0 && (
        <ul className="callout import-notices" aria-label={t('import.notices')} tabIndex={0}>
          {notices.map((notice, i) => (
            <li key={i}>{say(notice)}</li>
          ))}
        </ul>
      )}
      {reports.length > 0 && (
        <ul aria-label={t('import.files')}>
          {reports.slice(0, FILES_SHOWN).map((report) => (
            <FileChoices key={report.name} report={report} />
          ))}
          {reports.length > FILES_SHOWN && (
            <li className="import-file muted small">
              {t('common.more', { count: reports.length - FILES_SHOWN })}
            </li>
          )}
        </ul>
      )}
      {preview && <FirstDocuments preview={preview} language={language} />}
    </Modal>
  );
}
