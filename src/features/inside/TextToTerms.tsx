import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useState } from 'react';
import { ZONES } from '../../engine/collection.ts';
import { Gloss, GlossKey } from '../../figures/Gloss.tsx';
import { useAnswer } from '../../state/answers.ts';
import { useSummary } from '../../state/collections/open.ts';
import { useSetup } from '../../state/setup.ts';
import { SENTENCE_LIMIT } from '../../state/views/inside.ts';
import { Button } from '../../ui/Button.tsx';
import { short } from '../../ui/format.ts';
import { Panel } from '../../ui/Panel.tsx';
import { Segmented } from '../../ui/Segmented.tsx';
import { useTranslation } from '../../ui/useTranslation.ts';
import { Bag } from './Bag.tsx';
import { DocumentPicker } from './DocumentPicker.tsx';
import { setInside, useInside } from './setup.ts';
import './TextToTerms.css';

const STAGES = ['tokens', 'stops', 'forms', 'terms'] as const;

function Stages({ counts }: { counts: Record<(typeof STAGES)[number], number> }) {
  const { t } = useTranslation();
  const { stemming, stopWords } = useSummary().analysis;
  const details = {
    tokens: t('inside.text.tokensDetail'),
    stops: t(stopWords ? 'inside.text.stopsDetail' : 'inside.text.stopsOff'),
    forms: t('inside.text.formsDetail'),
    terms: t(stemming ? 'inside.text.termsDetail' : 'inside.text.termsOff'),
  };
  return (
    <ol className="text-stages" aria-label={t('inside.text.stages')}>
      {STAGES.map((stage) => (
        <li key={stage}>
          <b className="number">{short(counts[stage])}</b>{' '}
          {t(`inside.text.${stage}`, { count: counts[stage] })}{' '}
          <small className="muted">{details[stage]}</small>
        </li>
      ))}
    </ol>
  );
}

function Pages({ page, pages, onTurn }: { page: number; pages: number; onTurn: (page: number) => void }) {
  const { t } = useTranslation();
  return (
    <div className="row push small">
      <span className="number">{t('inside.text.page', { page: page + 1, pages })}</span>
      <Button
        icon={ChevronLeft}
        label={t('inside.text.previousPage')}
        isDisabled={page === 0}
        onPress={() => onTurn(page - 1)}
      />
      <Button
        icon={ChevronRight}
        label={t('inside.text.nextPage')}
        isDisabled={page === pages - 1}
        onPress={() => onTurn(page + 1)}
      />
    </div>
  );
}

/** It is stemmed as the documents are, so it is in their language and not the interface's. */
const SENTENCES: Record<string, string> = {
  en: 'The owls were hunting in the forests, and an OWL hunted by the café.',
  ru: 'Совы охотились в лесах, а одна СОВА охотилась возле ёлки.',
  ca: 'Els mussols caçaven pels boscos, i un MUSSOL caçava vora el cafè.',
};

export function TextToTerms() {
  const { t } = useTranslation();
  const isText = useSummary().kind === 'text';
  const { language } = useSummary().analysis;
  const typed = useInside('sentence');
  const sentence = isText ? typed : undefined;
  const doc = useSetup((setup) => setup.doc);
  const [lit, setLit] = useState<string>();
  // Another document opens at its first page.
  const [turned, setTurned] = useState({ doc, page: 0 });
  const page = turned.doc === doc ? turned.page : 0;
  const text = useAnswer('textToTerms', ({ run }) => ({ run, selected: doc, sentence, page }))?.value;
  if (!text) return null;

  const tools = (
    <>
      {isText && (
        <Segmented
          label={t('inside.text.source')}
          value={sentence === undefined ? 'document' : 'sentence'}
          options={(['document', 'sentence'] as const).map((value) => ({
            value,
            label: t(`inside.text.${value}`),
          }))}
          onChange={(source) =>
            setInside({ sentence: source === 'sentence' ? (SENTENCES[language] ?? SENTENCES.en) : undefined })
          }
        />
      )}
      {text.document && <DocumentPicker {...text.document} />}
    </>
  );

  const zones = ZONES.map((zone) => ({ zone, tokens: text.tokens.filter((token) => token.zone === zone) }));
  return (
    <div className="inside-split text-to-terms">
      <Panel title={t('inside.text.title')} className={isText ? 'inside-tall' : ''} tools={tools}>
        {sentence !== undefined && (
          <textarea
            className="text-sentence"
            aria-label={t('inside.text.sentence')}
            rows={2}
            maxLength={SENTENCE_LIMIT}
            value={sentence}
            onChange={({ target }) => setInside({ sentence: target.value })}
          />
        )}
        {isText ? (
          <>
            <Stages counts={text.counts} />
            <div key={`${text.document?.id} ${text.page}`} className="inside-scroller stack" tabIndex={0}>
              {zones.map(({ zone, tokens }) => {
                const label = text.document ? t(`common.zones.${zone}`) : t('inside.text.tokenList');
                return (
                  tokens.length > 0 && (
                    <div key={zone} className="text-zone">
                      <h3>{label}</h3>
                      <Gloss {...{ label, tokens, lit }} onLight={setLit} />
                    </div>
                  )
                );
              })}
              {text.tokens.length === 0 && <p className="empty">{t('inside.text.noTokens')}</p>}
            </div>
            <div className="row text-foot">
              <GlossKey />
              {text.pages > 1 && <Pages {...text} onTurn={(next) => setTurned({ doc, page: next })} />}
            </div>
          </>
        ) : (
          <p className="empty">{t('inside.text.matrix')}</p>
        )}
      </Panel>
      <Bag entries={text.bag} total={text.counts.terms} lit={lit} onLight={setLit} />
    </div>
  );
}
