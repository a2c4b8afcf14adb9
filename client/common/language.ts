import { html, type TemplateResult } from 'lit';
import { LANGUAGES, type Language, type Text } from '../../shared/common/text.ts';

/** Inside a course site's frame, a browser may forbid storage. Lessons must still open. */
function storage(): Storage | undefined {
  try {
    return localStorage;
  } catch {
    return undefined;
  }
}

function preferredLanguage(): Language {
  const asked = new URLSearchParams(location.search).get('lang');
  const wishes = [asked, storage()?.getItem('language'), ...navigator.languages];
  const offered = wishes.map((wish) => LANGUAGES.find((each) => wish?.split('-')[0] === each));
  return offered.find(Boolean) ?? 'en';
}

export let language = preferredLanguage();
document.documentElement.lang = language;

/** Both languages stand side by side, so the type checker finds a missing translation. */
export function t(...words: [Text] | [en: string, es: string]): string {
  return words.length === 1 ? words[0][language] : words[language === 'en' ? 0 : 1];
}

function setLanguage(next: Language): void {
  language = next;
  document.documentElement.lang = next;
  dispatchEvent(new Event('relanguage'));
}

export function switchLanguage(): void {
  setLanguage(language === 'en' ? 'es' : 'en');
  storage()?.setItem('language', language);
}

// The lecturer's process tabs follow the projector.
addEventListener('storage', ({ key }) => {
  if (key === 'language') setLanguage(preferredLanguage());
});

export function languageSwitch(): TemplateResult {
  return html`<button class="quiet" lang=${t('es', 'en')} @click=${switchLanguage}>${t('Español', 'English')}</button>`;
}

export function productName(): string {
  return t('Invitation election', 'Elección por invitación');
}
