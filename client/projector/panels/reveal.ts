// Keeps what is lit in sight in a list that scrolls. Unlike `scrollIntoView`, it never moves the page.

const resizes = new ResizeObserver((entries) => {
  for (const { target: list } of entries) {
    const lit = [...list.querySelectorAll<HTMLElement>('[aria-current=true]')];
    // The first lit part goes last, so that it is the one to stay if they do not all fit.
    for (const { offsetTop, offsetHeight } of lit.reverse()) {
      const lowest = offsetTop + offsetHeight - list.clientHeight;
      list.scrollTop = Math.min(offsetTop, Math.max(lowest, list.scrollTop));
    }
  }
});

/** For Lit's `ref`, on a child of the list that is made anew whenever something else is lit. */
export function reveal(child?: Element): void {
  // It is not in the page yet when Lit hands it over.
  queueMicrotask(() => {
    if (!child?.parentElement) return;
    // Observing the list anew also calls back once, before the next paint.
    resizes.disconnect();
    resizes.observe(child.parentElement);
  });
}
