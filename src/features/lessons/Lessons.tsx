import { COURSE } from '../../content/lessons/index.ts';
import { useLessonProgress } from '../../state/lessons/kept.ts';
import { findLesson } from '../../state/lessons/library.ts';
import { useTranslation } from '../../ui/useTranslation.ts';
import './Lessons.css';
import { LessonTile } from './LessonTile.tsx';
import { OwnLessons } from './OwnLessons.tsx';
import { Problem } from './Problem.tsx';
import { useLoaded } from './useLoaded.ts';

export function Lessons() {
  const { t, language } = useTranslation();
  const { value: course, error } = useLoaded(language, () =>
    Promise.all(COURSE.map((lesson) => findLesson({ lesson }, language))),
  );
  const due = useLessonProgress(({ entries }) => COURSE.find((id) => !entries.get(id)?.isFinished));
  if (!course && error === undefined) return null;
  return (
    <div className="lessons">
      <section className="stack">
        <div>
          <h2>{t('learn.title')}</h2>
          <p className="muted">{t('learn.about')}</p>
        </div>
        {error !== undefined && <Problem error={error} />}
        <ol className="lesson-tiles">
          {course?.map(
            (open, i) =>
              typeof open === 'object' && (
                <LessonTile key={open.id} open={open} number={i + 1} isDue={open.id === due} />
              ),
          )}
        </ol>
      </section>
      <OwnLessons />
    </div>
  );
}
