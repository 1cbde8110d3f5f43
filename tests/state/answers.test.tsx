import { act, render, screen } from '@testing-library/react';
import { Component, type ReactNode } from 'react';
import { expect, test } from 'vitest';
import { useAnswer } from '../../src/state/answers.ts';
import { goTo } from '../../src/state/navigate.ts';

class Boundary extends Component<{ children: ReactNode }> {
  state = { error: undefined };
  static getDerivedStateFromError = (error) => ({ error });
  render = () => this.state.error?.message ?? this.props.children;
}

const FirstId = () => <p>{useAnswer('idOf', () => ({ number: 0 }))?.value}</p>;

function Faulty() {
  useAnswer('idOf', () => {
    throw new Error('No request');
  });
  return null;
}

test('a panel whose request throws fails alone', async () => {
  await act(() => goTo({ collection: 'corners' }));
  render(
    <>
      <Boundary>
        <Faulty />
      </Boundary>
      <FirstId />
    </>,
    { onCaughtError() {} },
  );
  expect(await screen.findByText('d1')).toBeInTheDocument();
  expect(screen.getByText(/No request/)).toBeInTheDocument();
});
