import { useId, type ReactNode } from 'react';
import { classes } from './classes.ts';
import './Panel.css';

interface Props {
  title: ReactNode;
  className?: string;
  /** Controls beside the title. */
  tools?: ReactNode;
  children: ReactNode;
}

export function Panel({ title, className, tools, children }: Props) {
  const id = useId();
  return (
    <section className={classes('panel', className)} aria-labelledby={id}>
      <div className="panel-head">
        <h2 id={id}>{title}</h2>
        {tools}
      </div>
      {children}
    </section>
  );
}
