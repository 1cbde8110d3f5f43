import { X } from 'lucide-react';
import { useEffect } from 'react';
import { dismiss, useMessages, type Message } from '../../state/messages.ts';
import { Button } from '../../ui/Button.tsx';
import { say } from '../../ui/format.ts';
import { useTranslation } from '../../ui/useTranslation.ts';
import './Messages.css';

const PASSING_MS = 7000;

function Toast({ message }: { message: Message }) {
  const { t } = useTranslation();
  useEffect(() => {
    if (!('passing' in message)) return;
    const timer = setTimeout(() => dismiss(message), PASSING_MS);
    return () => clearTimeout(timer);
  }, [message]);
  return (
    <div className="toast">
      <p>{say(message)}</p>
      <Button look="quiet" icon={X} label={t('common.dismiss')} onPress={() => dismiss(message)} />
    </div>
  );
}

export function Messages() {
  const { messages } = useMessages();
  return (
    // The attribute keeps the messages usable while a dialog is open.
    <div className="toasts" role="status" data-react-aria-top-layer>
      {messages.map((message) => (
        <Toast key={say(message)} message={message} />
      ))}
    </div>
  );
}
