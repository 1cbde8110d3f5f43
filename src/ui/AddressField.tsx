interface Props {
  label: string;
  value: string;
  onChange: (address: string) => void;
}

export function AddressField({ label, value, onChange }: Props) {
  return (
    <label className="field">
      {label}
      <input
        type="url"
        placeholder="https://"
        value={value}
        onChange={({ target }) => onChange(target.value)}
      />
    </label>
  );
}
