import { CircleHelp } from 'lucide-react';
import { memo } from 'react';
import { Button } from '../../ui/Button.tsx';
import { Popover } from '../../ui/overlays.tsx';
import { useTranslation } from '../../ui/useTranslation.ts';

const SYNTAX = {
  and: ['a AND b', 'a & b', 'a ∧ b', 'a И b', 'a b'],
  or: ['a OR b', 'a | b', 'a ∨ b', 'a \\/ b', 'a ИЛИ b'],
  not: ['NOT a', '-a', '~a', '¬a', 'НЕ a'],
  group: ['(a OR b) AND c'],
  phrase: ['"red fox"'],
  truncation: ['librar*'],
  near: ['red NEAR/3 fox'],
  zone: ['title:fox', 'abstract:(a OR b)'],
  weight: ['fox^0.5', '(a OR b)^2'],
  ownP: ['a AND^3 b', 'a OR^inf b'],
  smart: ["#and('a', #not('b'))"],
};

export const SyntaxHelp = memo(function SyntaxHelp() {
  const { t } = useTranslation();
  return (
    <Popover
      label={t('query.syntax.title')}
      trigger={<Button icon={CircleHelp} label={t('query.syntax.title')} />}
    >
      <h2>{t('query.syntax.title')}</h2>
      <table className="table syntax">
        <tbody>
          {Object.entries(SYNTAX).map(([name, spellings]) => (
            <tr key={name}>
              <th scope="row">{t(`query.syntax.${name as keyof typeof SYNTAX}`)}</th>
              <td>
                {spellings.map((spelling) => (
                  <code key={spelling}>{spelling}</code>
                ))}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <p className="small muted">{t('query.syntax.notes')}</p>
    </Popover>
  );
});
