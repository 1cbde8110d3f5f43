import { Download, Share2, Trash2 } from 'lucide-react';
import { useMemo } from 'react';
import { offerDownload } from '../../state/offer-download.ts';
import { showDialog } from '../../state/dialog.ts';
import { useOwnLessons } from '../../state/lessons/kept.ts';
import { findLesson, removeLesson, type OpenLesson } from '../../state/lessons/library.ts';
import { restartLesson } from '../../state/lessons/taking.ts';
import { tell } from '../../state/messages.ts';
import { Button } from '../../ui/Button.tsx';
import { useTranslation } from '../../ui/useTranslation.ts';
import { LessonPicker } from './LessonPicker.tsx';
import { LessonTile } from './LessonTile.tsx';
import { Problem } from './Problem.tsx';
import { useLoaded } from './useLoaded.ts';

const saveFile = (text: string, name: string) =>
  offerDownload(new Blob([text], { type: 'application/json' }), `${name}.lesson.json`);

const saveExample = async () =>
  saveFile((await import('../../content/lessons/example.json?raw')).default, 'example');

/** The link to its first step carries the whole lesson, if it fits. */
async function share(open: OpenLesson) {
  if (open.source.data === undefined) return tell({ key: 'learn.own.tooLong' });
  if (await restartLesson(open)) showDialog('share');
}

function OwnLesson({ id, text }: { id: string; text: string }) {
  const { t, language } = useTranslation();
  const key = useMemo(() => [text, language], [text, language]);
  const { value: open, error } = useLoaded(key, () => findLesson({ lesson: id }, language));
  const tools = (
    <>
      <Button look="quiet" icon={Download} label={t('learn.own.save')} onPress={() => saveFile(text, id)} />
      <Button look="quiet" icon={Trash2} label={t('learn.own.remove')} onPress={() => removeLesson(id)} />
    </>
  );
  if (error !== undefined)
    return (
      <li className="panel lesson-tile">
        <Problem error={error} />
        <div className="row">{tools}</div>
      </li>
    );
  return (
    typeof open === 'object' && (
      <LessonTile open={open}>
        <Button look="quiet" icon={Share2} label={t('learn.own.share')} onPress={() => void share(open)} />
        {tools}
      </LessonTile>
    )
  );
}

export function OwnLessons() {
  const { t } = useTranslation();
  const own = [...useOwnLessons(({ entries }) => entries)].sort(([a], [b]) => a.localeCompare(b));
  return (
    <section className="stack">
      <div>
        <h2>{t('learn.own.title')}</h2>
        <p className="muted">
          {t('learn.own.about')}{' '}
          <button className="link" onClick={() => void saveExample()}>
            {t('learn.own.example')}
          </button>
        </p>
      </div>
      <LessonPicker />
      {own.length > 0 && (
        <ul className="lesson-tiles">
          {own.map(([id, text]) => (
            <OwnLesson key={id} {...{ id, text }} />
          ))}
        </ul>
      )}
    </section>
  );
}
