import { useId, type ReactNode } from 'react';
import './Segmented.css';

interface Props<Value> {
  label: string;
  value: Value;
  options: { value: Value; label: string; title?: string }[];
  onChange: (value: Value) => void;
  /** Goes after the options, within the same frame. */
  children?: ReactNode;
}

/** One choice among a few, all in view. */
export function Segmented<Value extends string>({ label, value, options, onChange, children }: Props<Value>) {
  const name = useId();
  return (
    <div className="segmented" role="radiogroup" aria-label={label}>
      {options.map((option) => (
        <label key={option.value} title={option.title}>
          <input
            type="radio"
            name={name}
            checked={option.value === value}
            onChange={() => onChange(option.value)}
          />
          <span>{option.label}</span>
        </label>
      ))}
      {children}
    </div>
  );
}
