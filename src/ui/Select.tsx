interface Props<Value> {
  label: string;
  value: Value;
  options: readonly { value: Value; label: string }[];
  onChange: (value: Value) => unknown;
}

/** A labelled list of any values. */
export function Select<Value>({ label, value, options, onChange }: Props<Value>) {
  return (
    <label className="field">
      {label}
      <select
        value={options.findIndex((option) => option.value === value)}
        onChange={({ target }) => void onChange(options[Number(target.value)]!.value)}
      >
        {options.map((option, i) => (
          <option key={i} value={i}>
            {option.label}
          </option>
        ))}
      </select>
    </label>
  );
}
