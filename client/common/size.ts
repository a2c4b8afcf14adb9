import type { ReactiveController, ReactiveControllerHost } from 'lit';

/** The size of an element, for one that draws to fit. */
export class Size implements ReactiveController {
  width = 0;
  height = 0;
  readonly #observer: ResizeObserver;

  constructor(
    private readonly host: ReactiveControllerHost & HTMLElement,
    onResize = (): void => host.requestUpdate(),
  ) {
    host.addController(this);
    this.#observer = new ResizeObserver(() => {
      this.width = host.clientWidth;
      this.height = host.clientHeight;
      onResize();
    });
  }

  hostConnected(): void {
    this.#observer.observe(this.host);
  }

  hostDisconnected(): void {
    this.#observer.disconnect();
  }
}
