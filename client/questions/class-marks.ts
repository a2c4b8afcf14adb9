import { html, nothing, type TemplateResult } from 'lit';
import { lookUp } from '../../shared/algorithms/guide.ts';
import { movesOf } from '../../shared/algorithms/moves.ts';
import { numberedRules } from '../../shared/algorithms/rulebook.ts';
import { rulebookOf } from '../../shared/algorithms/rulebooks.ts';
import { counted } from '../../shared/common/names.ts';
import type { ClassMarks, RuleMarks } from '../../shared/running/room/poll.ts';
import { t } from '../common/language.ts';
import { input, View } from '../common/view.ts';
import './trace.css';

/** How many got each rule right, and the commonest mistake. */
class ClassMarksView extends View {
  @input marks!: ClassMarks;

  protected override render(): TemplateResult | typeof nothing {
    const { algorithm, lines } = this.marks;
    // A recording may name an algorithm that does not exist, or a rule of an earlier release.
    if (!rulebookOf(algorithm)?.rules) return nothing;
    const rules = numberedRules(rulebookOf(algorithm), { hasSeveralTasks: true });
    const ruleOf = ({ line }: RuleMarks): number => rules.findIndex(({ key }) => key === line);
    const [worst] = [...lines].sort(
      (one, other) => (other.mistake?.[1] ?? 0) - (one.mistake?.[1] ?? 0),
    );
    const [key = '', count = 0] = worst?.mistake ?? [];
    const mistake = lookUp(movesOf(algorithm).mistakes, key);
    const bar = (marks: RuleMarks): TemplateResult => {
      const { line, right, asked } = marks;
      const rule = rules[ruleOf(marks)];
      return html`<li class=${mistake && marks === worst ? 'worst' : ''}>
        <span>${rule ? `${rule.number}. ${t(rule.name)}` : line}</span>
        <span class="share" style="--share:${(100 * right) / asked}%"></span>
        <b>${t(`${right} of ${asked} right`, `${right} de ${asked} bien`)}</b>
      </li>`;
    };
    const who = counted(
      count,
      'The commonest mistake, by {n} [student|students]:',
      'El error más común, de {n} [estudiante|estudiantes]:',
    );
    return html`<ol>${[...lines].sort((one, other) => ruleOf(one) - ruleOf(other)).map(bar)}</ol>
      ${mistake ? html`<p class="mistake">${t(who)} <q>${t(mistake).replace(/\.$/, '')}</q></p>` : nothing}`;
  }
}

customElements.define('class-marks', ClassMarksView);
