import express, { type RequestHandler, Router } from 'express';

/** Pages link to their files by relative paths, which is what lets the hub sit under a sub-path. */
export const PAGES = [
  [/^\/$/, 'home.html'],
  [/^\/learn$/, 'index.html'],
  [/^\/room\/[^/.]+$/, 'room/index.html'],
  [/^\/join\/[^/.]+$/, 'join/index.html'],
] as const;

const withoutFinalSlash: RequestHandler = (request, response, next) => {
  const [, last] = /^\/(?:room\/|join\/)?(\w+)\/$/.exec(request.path) ?? [];
  if (last) response.redirect(`../${last}${request.url.slice(request.path.length)}`);
  else next();
};

export function builtPages(root: string): Router {
  const router = Router().use(withoutFinalSlash);
  for (const [path, file] of PAGES) {
    router.get(path, (_, response) => response.sendFile(file, { root }));
  }
  return router.use('/assets', express.static(`${root}/assets`, { immutable: true, maxAge: '1y' }));
}
