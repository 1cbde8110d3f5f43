import { Moon, Sun } from 'lucide-react';
import { useLayoutEffect, useSyncExternalStore } from 'react';
import { keptStore } from '../../state/browser-storage.ts';
import { Button } from '../../ui/Button.tsx';
import { useTranslation } from '../../ui/useTranslation.ts';

/** A preference of this browser, not part of the link. Until it is chosen, the system's holds. */
const useTheme = keptStore<{ theme?: 'light' | 'dark' }>('softbool-theme', {});

const systemDark = () => matchMedia('(prefers-color-scheme: dark)');

function followSystem(onChange: () => void) {
  const query = systemDark();
  query.addEventListener('change', onChange);
  return () => query.removeEventListener('change', onChange);
}

export function ThemeToggle() {
  const { t } = useTranslation();
  const { theme } = useTheme();
  useLayoutEffect(() => {
    if (theme) document.documentElement.dataset.theme = theme;
  }, [theme]);
  const isSystemDark = useSyncExternalStore(followSystem, () => systemDark().matches);
  const isDark = theme ? theme === 'dark' : isSystemDark;
  return (
    <Button
      look="quiet"
      icon={isDark ? Sun : Moon}
      label={t(isDark ? 'shell.lightTheme' : 'shell.darkTheme')}
      onPress={() => useTheme.setState({ theme: isDark ? 'light' : 'dark' })}
    />
  );
}
