import { Agreement } from '../features/columns/Agreement.tsx';
import { Columns } from '../features/columns/Columns.tsx';
import { Curves } from '../features/curves/Curves.tsx';
import { Laws } from '../features/laws/Laws.tsx';
import { Pair } from '../features/pair/Pair.tsx';
import { Threshold } from '../features/ranking/Threshold.tsx';
import { Boundary } from '../ui/Boundary.tsx';
import './Compare.css';

export default function Compare() {
  return (
    <div className="compare">
      <Boundary>
        <Columns tools={<Threshold />} />
      </Boundary>
      <div className="compare-details">
        <Boundary>
          <Curves />
        </Boundary>
        <div className="compare-side">
          <Boundary>
            <Pair />
          </Boundary>
          <Boundary>
            <Agreement />
          </Boundary>
        </div>
      </div>
      <Boundary>
        <Laws />
      </Boundary>
    </div>
  );
}
