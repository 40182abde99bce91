import type { Plugin, Rolldown } from 'vite';

/** Large libraries that few players ever load, by the name that their file gets. */
const RARE = { workbook: 'hucre', inspector: '@statelyai/inspect' };

function rareName({ isDynamicEntry, moduleIds }: Rolldown.PreRenderedChunk): string | undefined {
  const holds = (library: string): boolean =>
    moduleIds.some((id) => id.replaceAll('\\', '/').includes(`/node_modules/${library}/`));
  return Object.entries(RARE).find(([, library]) => isDynamicEntry && holds(library))?.[0];
}

/** Names their files `rare-<name>.<hash>.js`, by which the service worker knows them. */
export const rareChunks = (): Plugin => ({
  name: 'rare-chunks',
  applyToEnvironment: ({ name }) => name === 'client',
  outputOptions: (options) => ({
    ...options,
    chunkFileNames(chunk) {
      const usual = options.chunkFileNames as string;
      const name = rareName(chunk);
      return name ? usual.replace('[hash]', `rare-${name}.[hash]`) : usual;
    },
  }),
});
