import { useRef, type ChangeEvent } from 'react';
import { Button } from './Button.tsx';

interface Props {
  label: string;
  look: 'primary' | 'outline';
  folder?: boolean;
  onPick: (event: ChangeEvent) => Promise<void>;
}

/** It is emptied after each use, so that the same files can be picked again. */
export function FilePicker({ label, look, folder, onPick }: Props) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button look={look} onPress={() => input.current!.click()}>
        {label}
      </Button>
      <input
        ref={input}
        type="file"
        multiple
        hidden
        {...(folder && { webkitdirectory: '' })}
        onChange={(event) => void onPick(event).then(() => (event.target.value = ''))}
      />
    </>
  );
}
