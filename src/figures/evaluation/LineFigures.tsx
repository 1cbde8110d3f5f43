import { fixed } from '../../ui/format.ts';
import { Swatch, type Line } from './lines.tsx';

/** A place on the horizontal axis, as a share of its length. */
export interface Step {
  at: number;
  label: string;
}

interface Props {
  xLabel: string;
  steps: Step[];
  lines: Line[];
}

/** The values at one step, highest first, on the side away from the pointer. */
export function Readout({ xLabel, steps, lines, step }: Props & { step: number }) {
  const { at, label } = steps[step]!;
  const known = lines.filter(({ values }) => values[step] !== undefined);
  return (
    <div className="line-readout" style={at < 0.5 ? { right: 0 } : { left: 0 }} aria-hidden>
      <b>
        {xLabel} = {label}
      </b>
      {known
        .sort((a, b) => b.values[step]! - a.values[step]!)
        .map((line, i) => (
          <p key={i}>
            <Swatch {...line} /> <span className="clip">{line.label}</span>
            <span className="number push">{fixed(line.values[step]!)}</span>
          </p>
        ))}
    </div>
  );
}

/** The whole chart as text. */
export function LineTable({ title, xLabel, steps, lines }: Props & { title: string }) {
  return (
    <table aria-label={title}>
      <thead>
        <tr>
          {[xLabel, ...lines.map(({ label }) => label)].map((label, i) => (
            <th key={i}>{label}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {steps.map(({ label }, step) => (
          <tr key={step}>
            <th scope="row">{label}</th>
            {lines.map(({ values }, i) => (
              <td key={i}>{values[step] === undefined ? '…' : fixed(values[step])}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
