// The page that a course site opens. A SCORM session ends when that page is left, so the lessons
// are in a frame of it, from which a student can go to Practice and back.
import { productName } from '../../common/language.ts';
import { BOOKMARK, type Launcher, type RunTime, Session } from './session.ts';

function heldBy(frame: Window): RunTime | undefined {
  try {
    return (frame as { API?: RunTime }).API;
  } catch {
    // A frame from another origin cannot be looked into, but those around it may be.
    return undefined;
  }
}

function heldAround(frame: Window): RunTime | undefined {
  return heldBy(frame) ?? (frame.parent === frame ? undefined : heldAround(frame.parent));
}

/** The course site serves this page, so any answer at all shows that it can be reached. */
function isSiteReachable(): Promise<boolean> {
  return fetch(location.href, { method: 'HEAD', cache: 'no-store', redirect: 'manual' }).then(
    () => true,
    () => false,
  );
}

// The run-time is in a frame around this one, or around the one that opened this window.
const opener: Window | null = top?.opener;
const runTime = heldAround(window) ?? (opener?.parent ? heldAround(opener) : undefined);
const session = runTime && new Session(runTime, isSiteReachable);
if (session) {
  (window as Launcher).session = session;
  session.begin();
  addEventListener('pagehide', () => session.finish());
  addEventListener('pageshow', ({ persisted }) => persisted && session.begin());
}

document.title = productName();
const frame = document.createElement('iframe');
frame.title = document.title;
frame.src = `index.html#${session?.get(BOOKMARK) ?? ''}`;
frame.addEventListener('load', () => {
  frame.contentWindow?.focus();
  frame.contentDocument?.addEventListener('click', ({ target }) => {
    // Pages link home by their folder, for which a course site, unlike a web server, has no page.
    (target as Element).closest('a[href="./"]')?.setAttribute('href', 'index.html');
  });
});
document.body.append(frame);
