import { text } from '../../../shared/common/text.ts';

export const TABS = {
  code: text('Rules', 'Reglas'),
  messages: text('Messages', 'Mensajes'),
  log: text('Log', 'Registro'),
  process: text('Process', 'Proceso'),
  network: text('Network', 'Red'),
  room: text('Room', 'Sala'),
};

/** These have a button in the header, and no tab. */
export const EXTRAS = { export: text('Export', 'Exportar'), keys: text('Keys', 'Teclas') };

export type Tab = keyof typeof TABS | keyof typeof EXTRAS;
export const TAB_NAMES = Object.keys(TABS) as (keyof typeof TABS)[];
