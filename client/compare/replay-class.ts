import { reenact } from '../../shared/course/comparison/reenactment.ts';
import type { History } from '../../shared/reading/history/history.ts';
import { writeRecording } from '../../shared/reading/history/recording.ts';
import type { Moment } from '../../shared/reading/moment.ts';
import { blobOf } from '../common/download.ts';
import { linkTo } from '../common/hub-api.ts';
import { packScenario } from '../learn/links.ts';

/** Scripts lie one folder below the pages, whichever page has loaded them. */
const PAGE = '../compare.html';

/**
 * The new tab shares nothing with this one, so its work cannot hold up the class. Its link carries
 * the scenario. The class's recording is too large for a link, so the new tab reads it from this page's memory.
 */
export async function replayClass(history: History, until: Moment): Promise<void> {
  const page = linkTo(new URL(PAGE, import.meta.url).href);
  const { time, count } = until;
  const scenario = packScenario(reenact(history, until).source);
  const past = URL.createObjectURL(await blobOf(writeRecording(history, { time, count })));
  open(`${page}#scenario=${scenario}&class=${past.split('/').at(-1)}&at=end`, '_blank', 'noopener');
}
