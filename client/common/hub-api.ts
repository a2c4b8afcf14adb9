import { Problem, type Text, text } from '../../shared/common/text.ts';

export const HUB_AWAY = text(
  'The hub is out of reach. Trying to reconnect…',
  'No hay conexión con el servidor. Reintentando…',
);

const PATIENCE_MS = 5000;

/** Makes a GET, or with a body a POST. A refusal is thrown as a Problem. */
export async function callHub<Answer>(url: string, body?: object, key?: string): Promise<Answer> {
  const response = await fetch(url, {
    method: body ? 'POST' : 'GET',
    headers: key ? { Authorization: `Bearer ${key}` } : {},
    body: body ? JSON.stringify(body) : null,
    signal: AbortSignal.timeout(PATIENCE_MS),
  }).catch(() => null);
  const answer: (Answer & { text?: Text }) | null = await response?.json().catch(() => null);
  if (response?.ok && answer) return answer;
  throw new Problem(
    answer?.text ?? text('The hub did not answer.', 'El servidor no ha respondido.'),
  );
}

/** The key lives in this browser's storage alone, and never on screen or in an address. */
export function keyOf(code: string): string | undefined {
  return localStorage.getItem(`key ${code}`) ?? undefined;
}

export function keepKey(code: string, key: string): void {
  localStorage.setItem(`key ${code}`, key);
}

export async function openRoom(hub: string, code: string, details: object): Promise<void> {
  // The code is in the URL so that a proxy can send each room to its own hub.
  const body = { key: keyOf(code), ...details };
  keepKey(code, (await callHub<{ key: string }>(`${hub}api/rooms?room=${code}`, body)).key);
}
