import './Check.css';

interface Props {
  label: string;
  detail?: string;
  checked: boolean;
  onChange: (checked: boolean) => unknown;
}

export function Check({ label, detail, checked, onChange }: Props) {
  return (
    <label className="check">
      <input type="checkbox" checked={checked} onChange={({ target }) => void onChange(target.checked)} />
      {label} {detail && <span className="muted">{detail}</span>}
    </label>
  );
}
