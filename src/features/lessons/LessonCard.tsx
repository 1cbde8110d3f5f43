import { ChevronDown, ChevronUp, X } from 'lucide-react';
import { useState } from 'react';
import { useOwnLessons } from '../../state/lessons/kept.ts';
import { findLesson } from '../../state/lessons/library.ts';
import { leaveLesson, resumeLesson } from '../../state/lessons/taking.ts';
import { useSetup } from '../../state/setup.ts';
import type { LessonSource } from '../../state/views/learn.ts';
import { Boundary } from '../../ui/Boundary.tsx';
import { Button } from '../../ui/Button.tsx';
import { classes } from '../../ui/classes.ts';
import { useTranslation } from '../../ui/useTranslation.ts';
import './card.css';
import { LessonPicker } from './LessonPicker.tsx';
import { Problem } from './Problem.tsx';
import './step.css';
import { Taking } from './Taking.tsx';
import { useLoaded } from './useLoaded.ts';

function Card({ source }: { source: LessonSource }) {
  const { t, language } = useTranslation();
  const [isFolded, setFolded] = useState(false);
  const [consent, setConsent] = useState(false);
  const kept = useOwnLessons(({ entries }) => entries.get(source.lesson ?? ''));
  const { value, error } = useLoaded([language, consent, kept].join(), () =>
    findLesson(source, language, consent),
  );
  const open = typeof value === 'object' ? value : undefined;

  return (
    <aside className={classes('lesson-card', isFolded && 'folded')} aria-label={t('learn.card')}>
      <div className="lesson-head">
        <p className="clip" lang={open?.lesson.language} title={open?.lesson.title}>
          {open?.lesson.title ?? t('learn.card')}
        </p>
        <Button
          look="quiet"
          className="lesson-fold"
          icon={isFolded ? ChevronUp : ChevronDown}
          label={t(isFolded ? 'learn.unfold' : 'learn.fold')}
          onPress={() => setFolded(!isFolded)}
        />
        <Button look="quiet" icon={X} label={t('learn.leave')} onPress={() => leaveLesson()} />
      </div>
      <Boundary>{open && <Taking open={open} />}</Boundary>
      {!open && (
        <div className="lesson-body stack">
          {error !== undefined && <Problem error={error} />}
          {value === 'missing' && (
            <>
              <p>{t('learn.own.missing')}</p>
              <LessonPicker onAdded={(added) => void resumeLesson(added)} />
            </>
          )}
          {value === 'needsConsent' && (
            <div className="lesson-part">
              <p>{t('learn.own.consent', { address: source.url })}</p>
              <Button look="primary" onPress={() => setConsent(true)}>
                {t('learn.own.download')}
              </Button>
            </div>
          )}
        </div>
      )}
    </aside>
  );
}

/** Stands beside or under every view for as long as the link names a lesson. Consent holds for one address. */
export default function LessonCard() {
  const { lesson, data, url } = useSetup(({ learn }) => learn);
  return <Card key={JSON.stringify([lesson, data, url])} source={{ lesson, data, url }} />;
}
