/** The page follows the system until the button is pressed. */
export function offerTheme(button: Element): void {
  const root = document.documentElement;
  const system = matchMedia('(prefers-color-scheme: dark)');
  const isDark = () => (root.dataset.theme ? root.dataset.theme === 'dark' : system.matches);
  const reflect = () => button.setAttribute('aria-pressed', String(isDark()));
  button.addEventListener('click', () => {
    root.dataset.theme = isDark() ? 'light' : 'dark';
    reflect();
  });
  system.addEventListener('change', reflect);
  reflect();
}
