import { useState } from 'react';
import { useSummary } from '../../state/collections/open.ts';
import { useSetup, type Setup, type Source, type View } from '../../state/setup.ts';
import { DEFAULT_SURROUNDINGS } from '../../state/surroundings.ts';
import { SECTIONS, type Section } from '../../state/views/inside.ts';
import { PARTS, THEMES, type Part } from '../../state/views/slides.ts';
import { Check } from '../../ui/Check.tsx';
import { CopyField } from '../../ui/CopyField.tsx';
import { Select } from '../../ui/Select.tsx';
import { useTranslation } from '../../ui/useTranslation.ts';
import { frameOf, linkTo } from './links.ts';

const SIZES = [
  [600, 400],
  [960, 540],
  [1280, 720],
] as const;
const TITLE_LENGTH = 120;

/** What fills one slide. */
const USUAL: Record<View, (setup: Setup) => Part[]> = {
  explore: () => ['sliders', 'contours', 'ranking'],
  compare: () => ['columns'],
  index: ({ inside }) => ['query', inside.section],
  evaluate: () => ['sweep', 'recall'],
  learn: () => ['learn'],
};

const isSection = (part: Part): part is Section => SECTIONS.some((each) => each === part);

export function Embedding({ source }: { source: Source }) {
  const { t } = useTranslation();
  const setup = useSetup();
  const { kind } = useSummary();
  const { view, run } = setup;
  const [chosen, setChosen] = useState(USUAL[view](setup));
  const [size, setSize] = useState(1);
  const [theme, setTheme] = useState<(typeof THEMES)[number] | 'system'>('light');

  const offered = (group: 'controls' | 'panels') =>
    [...PARTS[view][group]].filter((part) => part !== 'editor' || kind !== 'text');
  const embed = [...offered('controls'), ...offered('panels')].filter((part) => chosen.includes(part));
  const link = linkTo(source, {
    slides: { present: false, embed, theme: theme === 'system' ? undefined : theme },
    // A lesson under way is none of the chosen parts.
    ...(view !== 'learn' && { learn: DEFAULT_SURROUNDINGS.learn }),
  });
  const about = offered('controls').includes('query') && run.query.trim();
  const title = `Softbool: ${about || t(`shell.views.${view}`)}`.replace(/\s+/g, ' ').slice(0, TITLE_LENGTH);

  const choices = (group: 'controls' | 'panels') =>
    offered(group).length > 0 && (
      <fieldset className="share-parts">
        <legend>{t(`slides.embed.${group}`)}</legend>
        {offered(group).map((part) => (
          <Check
            key={part}
            label={isSection(part) ? t(`inside.sections.${part}`) : t(`slides.parts.${part}`)}
            checked={chosen.includes(part)}
            onChange={(on) => setChosen(on ? [...chosen, part] : chosen.filter((each) => each !== part))}
          />
        ))}
      </fieldset>
    );

  return (
    <>
      {choices('panels')}
      {choices('controls')}
      <div className="row">
        <Select
          label={t('slides.embed.size')}
          value={size}
          options={SIZES.map((each, value) => ({ value, label: each.join(' × ') }))}
          onChange={setSize}
        />
        <Select
          label={t('slides.embed.theme')}
          value={theme}
          options={[...THEMES, 'system' as const].map((value) => ({
            value,
            label: t(`slides.themes.${value}`),
          }))}
          onChange={setTheme}
        />
      </div>
      {offered('panels').some((part) => chosen.includes(part)) ? (
        <>
          <CopyField label={t('slides.embed.link')} text={link} />
          <CopyField label={t('slides.embed.snippet')} text={frameOf(link, title, SIZES[size]!)} />
          <p className="small">
            <a className="link" href={link} target="_blank" rel="noreferrer">
              {t('slides.embed.preview')}
            </a>
          </p>
        </>
      ) : (
        <p className="callout" role="status">
          {t('slides.embed.choose')}
        </p>
      )}
    </>
  );
}
