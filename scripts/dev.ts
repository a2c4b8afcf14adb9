// The hub behind Vite's development server. `tsx watch` restarts both when the hub's code changes.
import { createServer, type Plugin } from 'vite';
import { startHub } from '../server/hub/hub.ts';
import { PAGES } from '../server/hub/pages.ts';

const hub = await startHub({
  port: 0,
  pages: (_request, _response, next) => next(),
  recordsFolder: () => 'node_modules/.cache/rooms',
});

const pageRoutes: Plugin = {
  name: 'page-routes',
  configureServer({ middlewares }) {
    middlewares.use((request, _response, next) => {
      const page = PAGES.find(([path]) => path.test(request.url?.split('?')[0] ?? ''));
      if (page) request.url = `/${page[1]}`;
      next();
    });
  },
};

const proxy = { target: hub.url, ws: true };
const vite = await createServer({
  appType: 'mpa',
  plugins: [pageRoutes],
  server: { port: 3000, proxy: { '/api/': proxy, '/socket.io/': proxy } },
});
(await vite.listen()).printUrls();
