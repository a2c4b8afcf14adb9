import type { Id } from '../../common/ids.ts';
import { clockTime, nameRuns } from '../../common/names.ts';
import { type Language, Problem, plainLine, text } from '../../common/text.ts';
import type { ChronicleItem, Lead, SentMessage } from './chronicle.ts';
import type { DiagramOptions } from './diagram.ts';
import type { Excerpt } from './excerpt.ts';
import { type Note, nameSides, sentenceOf, verbOf } from './notes.ts';

/** Mermaid's own default for `maxTextSize`. */
const MAX_MERMAID_LENGTH = 50_000;
/** The range that an error suggests leaves this much spare, since its last lines may be longer. */
const MARGIN = 2000;
/** With more lifelines than this, what many do at about the same time shares one line. */
const CROWD = 12;
const BUNDLE_MS = 250;

/** Messages of one name and fate, or processes that come to lead. */
type Bundle =
  | {
      readonly type: 'arrows';
      readonly first: SentMessage;
      readonly isLost: boolean;
      readonly pairs: [Id, Id][];
    }
  | { readonly type: 'leads'; readonly first: Lead; readonly ids: Id[] }
  | { readonly type: 'note'; readonly first: Note };

/** Mermaid gives a meaning to much punctuation, so all but the safest becomes an entity code. */
function literal(words: string): string {
  return plainLine(words).replace(/[^\p{L}\p{N} .,?¿×()-]/gu, (sign) => `#${sign.codePointAt(0)};`);
}

function bundlesOf(items: readonly ChronicleItem[], isCrowd: boolean): Bundle[] {
  const bundles: Bundle[] = [];
  const open = new Map<string, Bundle>();
  const bundleFor = <Kind extends Bundle>(key: string, fresh: Kind): Kind => {
    const known = open.get(key);
    if (isCrowd && known && fresh.first.t - known.first.t < BUNDLE_MS) return known as Kind;
    open.set(key, fresh);
    bundles.push(fresh);
    return fresh;
  };
  for (const first of items) {
    if (first.type === 'message') {
      for (const to of first.to) {
        const isLost = Boolean(first.lost || first.missed?.has(to));
        const key = `${isLost} ${first.label.en}`;
        bundleFor(key, { type: 'arrows', first, isLost, pairs: [] as [Id, Id][] }).pairs.push([
          first.from,
          to,
        ]);
      }
    } else if (first.type === 'lead') {
      bundleFor('leads', { type: 'leads', first, ids: [] as Id[] }).ids.push(first.id);
    } else {
      open.clear();
      bundles.push({ type: 'note', first });
    }
  }
  return bundles;
}

function lineOf(bundle: Bundle, lanes: readonly Id[], language: Language): string {
  const note = (ids: readonly Id[], words: string): string => {
    const among = ids.length === 1 ? ids : lanes.filter((id) => ids.includes(id));
    const over = among.length > 1 ? `P${among[0]},P${among.at(-1)}` : `P${among[0]}`;
    return `  Note over ${over}: ${literal(words)}\n`;
  };
  if (bundle.type === 'arrows') {
    const { first, isLost, pairs } = bundle;
    const [senders, receivers] = [0, 1].map((end) =>
      nameRuns([...new Set(pairs.map((pair) => pair[end] ?? 0))]),
    );
    const ends = text(`from ${senders} to ${receivers}`, `de ${senders} a ${receivers}`)[language];
    const name = literal(first.label[language]);
    const words = pairs.length > 1 ? `${pairs.length} × ${name}<br/>${ends}` : name;
    return `  P${pairs[0]?.[0]}${isLost ? '--x' : '->>'}P${pairs[0]?.[1]}: ${words}\n`;
  }
  if (bundle.type === 'leads') {
    const { first, ids } = bundle;
    const detail = ids.length > 1 ? nameRuns([...new Set(ids)]) : first.label?.[language];
    return note(ids, [first.role[language], detail].filter(Boolean).join(' '));
  }
  const { first } = bundle;
  if (first.type === 'banner') {
    const sides = nameSides(first);
    return note(lanes, first.label[language]) + (sides && note(lanes, sides));
  }
  return note(first.ids, (first.ids.length > 1 ? sentenceOf(first) : verbOf(first))[language]);
}

function tooLong(from: number, firstLeftOut: number): Problem {
  const [start, end] = [clockTime(from), clockTime(firstLeftOut - 100)];
  const [en, es] =
    firstLeftOut - 100 >= from
      ? [
          `From ${start} to ${end} would fit (--from ${start} --to ${end}).`,
          `Cabría de ${start} a ${end} (--from ${start} --to ${end}).`,
        ]
      : [
          'Choose fewer kinds of message, or save an SVG.',
          'Elige menos tipos de mensaje o guarda un SVG.',
        ];
  return Problem.of(
    `Mermaid draws at most 50,000 characters, and this diagram has more. ${en}`,
    `Mermaid dibuja como mucho 50 000 caracteres, y este diagrama tiene más. ${es}`,
  );
}

export function writeMermaid(
  { items, lanes }: Excerpt,
  { language, title = '', blank }: DiagramOptions,
): string {
  let source = `sequenceDiagram\n  title ${literal(title)}\n`;
  for (const id of lanes) source += `  participant P${id}\n`;
  if (lanes.length === 0) return source;
  const shown = blank ? items.filter(({ type }) => type === 'fate' || type === 'banner') : items;
  let firstAtRisk: number | undefined;
  for (const bundle of bundlesOf(shown, lanes.length > CROWD)) {
    source += lineOf(bundle, lanes, language);
    if (source.length <= MAX_MERMAID_LENGTH - MARGIN) continue;
    firstAtRisk ??= bundle.first.t;
    if (source.length > MAX_MERMAID_LENGTH) throw tooLong(items[0]?.t ?? 0, firstAtRisk);
  }
  return source;
}
