import { create } from 'zustand';

type Dialog = 'import' | 'manage' | 'edit' | 'share';

export const useDialog = create<{ dialog: Dialog | undefined }>(() => ({ dialog: undefined }));

export const showDialog = (dialog: Dialog) => useDialog.setState({ dialog });
export const closeDialog = () => useDialog.setState({ dialog: undefined });
