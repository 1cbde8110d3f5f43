import { createContext, use, useId, type ComponentType, type ReactNode } from 'react';
import { classes } from './classes.ts';
import './Panel.css';

/** What a panel shows. It decides the caption of its pictures, and which rankings it can save. */
export type Subject = 'collection' | 'query' | 'run' | 'ranking' | 'columns';

export interface ExportProps {
  titleId: string;
  subject: Subject;
  files: ReactNode;
}

/** The control that saves what a panel shows, where the page offers one. */
export const ExportControl = createContext<ComponentType<ExportProps> | undefined>(undefined);

interface Props {
  title: ReactNode;
  className?: string;
  /** Controls beside the title. */
  tools?: ReactNode;
  /**
   * Gives the panel an export control. Its picture is all of its body, or the element marked `data-picture=""`.
   * An element with `data-picture="name"` is one more, and `data-formula="label"` marks a worked formula.
   */
  exports?: Subject | undefined;
  /** Further files that the export control offers. */
  files?: ReactNode;
  children: ReactNode;
}

export function Panel({ title, className, tools, exports, files, children }: Props) {
  const id = useId();
  const Export = use(ExportControl);
  return (
    <section className={classes('panel', className)} aria-labelledby={id}>
      <div className={classes('panel-head', Export && exports && 'exporting')}>
        <h2 id={id}>{title}</h2>
        {tools}
        {Export && exports && <Export titleId={id} subject={exports} files={files} />}
      </div>
      {children}
    </section>
  );
}
