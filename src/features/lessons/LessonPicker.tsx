import { fromEvent } from 'file-selector';
import { FolderOpen } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { FileTrigger } from 'react-aria-components';
import { useOwnDrops } from '../../state/drop-zone.ts';
import { addLesson, type OpenLesson } from '../../state/lessons/library.ts';
import { Button } from '../../ui/Button.tsx';
import { useTranslation } from '../../ui/useTranslation.ts';
import { Problem } from './Problem.tsx';

export function LessonPicker({ onAdded }: { onAdded?: (open: OpenLesson) => void }) {
  const { t } = useTranslation();
  const [outcomes, setOutcomes] = useState<PromiseSettledResult<OpenLesson>[]>([]);

  async function add(files: Iterable<File> | null) {
    const settled = await Promise.allSettled([...(files ?? [])].map(addLesson));
    setOutcomes(settled);
    if (settled[0]?.status === 'fulfilled') onAdded?.(settled[0].value);
  }

  // The collections' reader would take a lesson's steps for documents.
  useOwnDrops(t('learn.own.dropHere'), async (event) => add((await fromEvent(event)) as File[]));

  const self = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (outcomes.length > 0) self.current!.scrollIntoView({ block: 'center' });
  }, [outcomes]);

  return (
    <div ref={self} className="stack">
      <div className="row">
        <FileTrigger allowsMultiple onSelect={(files) => void add(files)}>
          <Button icon={FolderOpen}>{t('learn.own.open')}</Button>
        </FileTrigger>
        <p className="muted small" role="status">
          {outcomes
            .flatMap((each) =>
              each.status === 'fulfilled' ? t('learn.own.added', { title: each.value.lesson.title }) : [],
            )
            .join(' ')}
        </p>
      </div>
      {outcomes.map(
        (each, i) => each.status === 'rejected' && <Problem key={i} error={each.reason as unknown} />,
      )}
    </div>
  );
}
