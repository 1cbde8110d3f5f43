interface Props {
  label: string;
  checked: boolean;
  onChange: (checked: boolean) => unknown;
}

export function Check({ label, checked, onChange }: Props) {
  return (
    <label className="evaluate-check">
      <input type="checkbox" checked={checked} onChange={({ target }) => void onChange(target.checked)} />
      {label}
    </label>
  );
}
