import { SlidersHorizontal } from 'lucide-react';
import { useShallow } from 'zustand/react/shallow';
import { ZONES } from '../../engine/collection.ts';
import { DEFAULT_WEIGHTING, TFS, ZONE_WEIGHT_RANGE } from '../../engine/indexing/weighting.ts';
import { LanguageSelect } from '../../figures/LanguageSelect.tsx';
import { weightingText } from '../../figures/run-text.ts';
import { TF_TEXTS, useTfSymbols } from '../../figures/WeightTable.tsx';
import { useSummary } from '../../state/collections/open.ts';
import { changeAnalysis } from '../../state/navigate.ts';
import { setRun, useSetup } from '../../state/setup.ts';
import { Button } from '../../ui/Button.tsx';
import { Check } from '../../ui/Check.tsx';
import { Popover } from '../../ui/overlays.tsx';
import { Slider } from '../../ui/Slider.tsx';
import { evenStops } from '../../ui/stops.ts';
import { useTranslation } from '../../ui/useTranslation.ts';
import './Settings.css';

const ZONE_STOPS = evenStops(ZONE_WEIGHT_RANGE.min, ZONE_WEIGHT_RANGE.max, 0.5);

function Weighting() {
  const { t } = useTranslation();
  const symbols = useTfSymbols();
  const run = useSetup((setup) => setup.run);
  return (
    <>
      <fieldset>
        <legend>{t('settings.tf')}</legend>
        {TFS.map((tf) => (
          <label key={tf} className="choice">
            <input type="radio" name="tf" checked={tf === run.tf} onChange={() => setRun({ tf })} />
            <span>{t(`settings.tfs.${tf}`)}</span> <span className="muted">{TF_TEXTS[tf](symbols)}</span>
          </label>
        ))}
      </fieldset>
      <fieldset>
        <legend>{t('settings.rarity')}</legend>
        <Check
          label={t('settings.idf')}
          detail={t('settings.idfDetail')}
          checked={run.idf}
          onChange={(idf) => setRun({ idf })}
        />
      </fieldset>
    </>
  );
}

function TextSettings() {
  const { t } = useTranslation();
  const zones = useSetup(({ run }) => run.zones);
  const { language, stemming, stopWords } = useSummary().analysis;
  return (
    <>
      <fieldset>
        <legend>{t('settings.zones')}</legend>
        {ZONES.map((zone) => (
          <Slider
            key={zone}
            label={t(`common.zones.${zone}`)}
            value={zones[zone]}
            stops={ZONE_STOPS}
            onChange={(weight) => setRun({ zones: { ...zones, [zone]: weight } })}
          />
        ))}
      </fieldset>
      <fieldset>
        <legend>{t('settings.analysis')}</legend>
        <LanguageSelect value={language} onChange={(next) => void changeAnalysis({ language: next })} />
        <Check
          label={t('settings.stemming')}
          detail={t('settings.stemmingDetail')}
          checked={stemming}
          onChange={(next) => changeAnalysis({ stemming: next })}
        />
        <Check
          label={t('settings.stopWords')}
          detail={t('settings.stopWordsDetail')}
          checked={stopWords}
          onChange={(next) => changeAnalysis({ stopWords: next })}
        />
      </fieldset>
    </>
  );
}

/** Weighting and analysis, one click away. The button always says which weighting is in force. */
export function Settings() {
  const { t } = useTranslation();
  const { kind } = useSummary();
  const { tf, idf, zones } = useSetup(useShallow(({ run: { tf, idf, zones } }) => ({ tf, idf, zones })));
  // Only texts have zones.
  const weighting = weightingText({ tf, idf, zones: kind === 'text' ? zones : DEFAULT_WEIGHTING.zones });
  const trigger = (
    <Button icon={SlidersHorizontal} opens>
      <span className="clip">
        {t('settings.button', { weighting: kind === 'weights' ? t('settings.given') : weighting })}
      </span>
    </Button>
  );
  return (
    <Popover label={t('settings.label')} trigger={trigger}>
      <div className="settings stack">
        {kind === 'weights' ? <p>{t('settings.givenDetail')}</p> : <Weighting />}
        {kind === 'text' && <TextSettings />}
      </div>
    </Popover>
  );
}
