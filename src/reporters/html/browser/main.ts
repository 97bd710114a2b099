import { offerTheme } from './theme.ts';

document.documentElement.classList.add('live');
for (const button of document.querySelectorAll('#theme')) offerTheme(button);
