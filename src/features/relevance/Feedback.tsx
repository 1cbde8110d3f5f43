import { useState } from 'react';
import { RankingRow } from '../../figures/RankingRow.tsx';
import { TermColours } from '../../figures/terms.tsx';
import { useAnswer } from '../../state/answers.ts';
import { readingOf } from '../../state/query.ts';
import { replaceQuery, useSetup } from '../../state/setup.ts';
import { Button } from '../../ui/Button.tsx';
import { say } from '../../ui/format.ts';
import { Modal } from '../../ui/overlays.tsx';
import { Segmented } from '../../ui/Segmented.tsx';
import { Select } from '../../ui/Select.tsx';
import { useSize } from '../../ui/useSize.ts';
import { classes } from '../../ui/classes.ts';
import { useTranslation } from '../../ui/useTranslation.ts';

const ROWS = 10;
const ROW_REM = 3;
const TERM_COUNTS = [3, 5, 10, 20];
const nothing = () => undefined;

/** The top of the ranking under the proposed query, each row with its move. */
function Change({ query }: { query: string }) {
  const { t } = useTranslation();
  const [ref, { rem }] = useSize();
  const isBroken = readingOf(query).error !== undefined;
  const answer = useAnswer('ranking', ({ run, topic, marks }) =>
    isBroken
      ? undefined
      : {
          run: { ...run, query },
          baseline: run,
          pinned: false,
          selected: undefined,
          judged: { topic, marks },
          from: 0,
          to: ROWS,
        },
  );
  const { rows = [], size = 0, outOf } = answer?.value ?? {};
  const height = ROW_REM * rem;
  return (
    <ol
      ref={ref}
      className={classes('feedback-change', isBroken && 'stale')}
      aria-label={t('relevance.newRanking')}
      style={{ height: rows.length * height }}
    >
      {answer && (
        <TermColours value={readingOf(answer.request.run.query).colours}>
          {rows.map((row) => (
            <RankingRow
              key={row.id}
              {...{ row, size, outOf, height }}
              top={row.place * height}
              model={answer.request.run.model}
              pinned={false}
              selected={false}
              hovered={false}
              onSelect={nothing}
              onHover={nothing}
            />
          ))}
        </TermColours>
      )}
    </ol>
  );
}

/** Proposes a weighted Boolean query, which the user can read, edit and accept. */
export function Feedback({ onClose }: { onClose: () => void }) {
  const { t } = useTranslation();
  const [source, setSource] = useState<'marked' | 'blind'>(() =>
    useSetup.getState().marks.relevant.length > 0 ? 'marked' : 'blind',
  );
  const [terms, setTerms] = useState(10);
  const [edited, setEdited] = useState<string>();
  const proposal = useAnswer('proposal', ({ run, marks }) => ({
    run,
    terms,
    marks: source === 'marked' ? marks : undefined,
  }))?.value;
  const query = proposal && !proposal.declined ? (edited ?? proposal.query) : undefined;
  const error = query === undefined ? undefined : readingOf(query).error;

  function accept() {
    replaceQuery(query!);
    onClose();
  }

  const footer = (
    <>
      <Button onPress={onClose}>{t('common.cancel')}</Button>
      <Button look="primary" isDisabled={query === undefined || error !== undefined} onPress={accept}>
        {t('relevance.accept')}
      </Button>
    </>
  );
  return (
    <Modal title={t('relevance.feedbackTitle')} wide onClose={onClose} footer={footer}>
      <div className="feedback">
        <div className="stack">
          <div>
            <Segmented
              label={t('relevance.learnFrom')}
              value={source}
              options={(['marked', 'blind'] as const).map((value) => ({
                value,
                label: t(`relevance.${value}`),
              }))}
              onChange={(next) => {
                setSource(next);
                setEdited(undefined);
              }}
            />
          </div>
          <p className="muted small">{t(`relevance.${source}About`)}</p>
          <Select
            label={t('relevance.termCount')}
            value={terms}
            options={TERM_COUNTS.map((value) => ({ value, label: `${value}` }))}
            onChange={(next) => {
              setTerms(next);
              setEdited(undefined);
            }}
          />
          {proposal?.declined && <p className="callout">{say(proposal.declined)}</p>}
          {query !== undefined && (
            <label className="field">
              {t('relevance.proposed')}
              <textarea
                rows={8}
                spellCheck={false}
                value={query}
                onChange={({ target }) => setEdited(target.value.replaceAll('\n', ' '))}
              />
            </label>
          )}
          {error && (
            <p className="callout problem" role="alert">
              {say(error)}
            </p>
          )}
          <p className="muted small">{t('relevance.credit')}</p>
        </div>
        {query !== undefined && (
          <div>
            <h3>{t('relevance.newRanking')}</h3>
            <Change query={query} />
          </div>
        )}
      </div>
    </Modal>
  );
}
