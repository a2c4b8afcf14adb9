import { callHub, keepKey, takeKeyFromAddress } from '../common/hub-api.ts';

/** Takes the key of `/room/CODE#key=KEY`, but only if the hub says that it is the room's. */
export async function adoptKey(hub: string, code: string): Promise<void> {
  const given = takeKeyFromAddress();
  if (!given) return;
  const adopt = async (key: string): Promise<void> => {
    // A header cannot hold other characters, and no key has them.
    await callHub(`${hub}api/rooms/${code}/key`, undefined, key.replace(/[^!-~]/g, '?'));
    keepKey(code, key);
  };
  // A link in a mail often takes the end of its sentence with it.
  await adopt(given).catch(() => adopt(given.replace(/\W+$/, '')));
}
