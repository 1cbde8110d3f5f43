import { t } from 'i18next';
import { Component, type ReactNode } from 'react';
import { Button } from './Button.tsx';

/** Keeps a panel that fails from taking the page with it. */
export class Boundary extends Component<{ children: ReactNode }, { error?: Error | undefined }> {
  override state: { error?: Error | undefined } = {};

  static getDerivedStateFromError = (error: Error) => ({ error });

  /** Code that failed to load stays failed until the page is reloaded, so whoever can do that is told. */
  #retry() {
    dispatchEvent(new CustomEvent('softbool:retry', { detail: this.state.error }));
    this.setState({ error: undefined });
  }

  override render() {
    if (!this.state.error) return this.props.children;
    return (
      <div className="panel empty" role="alert">
        <p>{t('common.panelFailed')}</p>
        <p className="small problem">{this.state.error.message}</p>
        <Button onPress={() => this.#retry()}>{t('common.tryAgain')}</Button>
      </div>
    );
  }
}
