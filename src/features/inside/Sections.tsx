import type { ReactNode } from 'react';
import { Tab, TabList, TabPanel, Tabs } from 'react-aria-components';
import { useSummary } from '../../state/collections/open.ts';
import { useParts } from '../../state/parts.ts';
import { SECTIONS, type Section } from '../../state/views/inside.ts';
import { Boundary } from '../../ui/Boundary.tsx';
import { useTranslation } from '../../ui/useTranslation.ts';
import './inside.css';
import { Nothing } from './parts.tsx';
import { setInside, useInside } from './setup.ts';

/** Only the chosen part is mounted, so only it asks the worker. */
export function Sections({ parts }: { parts: Record<Section, ReactNode> }) {
  const { t } = useTranslation();
  const { size } = useSummary();
  const wanted = useInside('section');
  const sections = SECTIONS.filter(useParts());
  const section = sections.includes(wanted) ? wanted : sections[0];
  if (!section) return null;
  const part = (
    <Boundary>{size === 0 ? <Nothing>{t('inside.noDocuments')}</Nothing> : parts[section]}</Boundary>
  );
  if (sections.length === 1)
    return (
      <div className="inside">
        <div className="inside-part">{part}</div>
      </div>
    );
  return (
    <Tabs
      className="inside"
      selectedKey={section}
      onSelectionChange={(key) => setInside({ section: key as Section })}
    >
      <TabList className="inside-tabs" aria-label={t('inside.sections.label')}>
        {sections.map((id, i) => (
          <Tab key={id} id={id} className="inside-tab">
            <span aria-hidden>{i + 1}</span>
            {t(`inside.sections.${id}`)}
          </Tab>
        ))}
      </TabList>
      <TabPanel key={section} id={section} className="inside-part">
        {part}
      </TabPanel>
    </Tabs>
  );
}
