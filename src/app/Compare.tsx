import { Agreement } from '../features/columns/Agreement.tsx';
import { Columns } from '../features/columns/Columns.tsx';
import { Curves } from '../features/curves/Curves.tsx';
import { Laws } from '../features/laws/Laws.tsx';
import { Pair } from '../features/pair/Pair.tsx';
import { Threshold } from '../features/ranking/Threshold.tsx';
import { useParts } from '../state/parts.ts';
import './Compare.css';
import { Shown } from './Shown.tsx';

export default function Compare() {
  const shows = useParts();
  const hasSide = shows('pair') || shows('agreement');
  return (
    <div className="compare">
      <Shown part="columns">
        <Columns tools={<Threshold />} />
      </Shown>
      {(hasSide || shows('curves')) && (
        <div className="compare-details">
          <Shown part="curves">
            <Curves />
          </Shown>
          {hasSide && (
            <div className="compare-side">
              <Shown part="pair">
                <Pair />
              </Shown>
              <Shown part="agreement">
                <Agreement />
              </Shown>
            </div>
          )}
        </div>
      )}
      <Shown part="laws">
        <Laws />
      </Shown>
    </div>
  );
}
