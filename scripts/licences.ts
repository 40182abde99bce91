import { readFileSync } from 'node:fs';
import type { Plugin, Rolldown } from 'vite';

interface Licence {
  name: string;
  identifier?: string;
  text?: string;
}

/** The file in which Vite lists the packages that it has bundled. */
const BUNDLED_LIST = 'bundled-licences.json';

const read = (file: string): string => readFileSync(file, 'utf8').trim();

const PROJECT_LICENCE = { name: 'Memory Match', identifier: 'MIT', text: read('LICENSE') };
const MIT_TERMS = PROJECT_LICENCE.text.slice(PROJECT_LICENCE.text.indexOf('Permission is'));

/** The icon package ships without the text of its licence. */
const ART_LICENCE = {
  name: 'Fluent Emoji (card art)',
  identifier: 'MIT',
  text: `MIT License\n\nCopyright (c) Microsoft Corporation.\n\n${MIT_TERMS}`,
};

function readLicence(name: string): Licence {
  const { license } = JSON.parse(read(`node_modules/${name}/package.json`));
  return { name, identifier: license, text: read(`node_modules/${name}/LICENSE`) };
}

/** The package's licence file also covers the text of a standard, which is not shipped here. */
const CLDR_LICENCE = {
  name: 'Unicode CLDR (card names)',
  text: readLicence('cldr-annotations-full').text!.replace(
    /Unicode Technical Standard #35.*(?=UNICODE LICENSE V3)/s,
    '',
  ),
};

/** The Unicode licence may appear in the documentation instead of the file: here, licenses.txt. */
const SHORT_CLDR_LICENCE = {
  name: CLDR_LICENCE.name,
  text: 'Copyright © Unicode, Inc. Terms: licenses.txt, or https://www.unicode.org/license.txt',
};

/**
 * The QR code reader's WebAssembly file is compiled from zxing-cpp, and its package ships without
 * the text of that licence. TypeScript's licence file is the same text.
 */
const listCodeReaderLicences = (): Licence[] => [
  readLicence('zxing-wasm'),
  { name: 'zxing-cpp (QR code reader)', text: read('node_modules/typescript/LICENSE.txt') },
];

const listFontPackages = (): string[] =>
  Object.keys(JSON.parse(read('package.json')).devDependencies).filter((name) =>
    name.startsWith('@fontsource/'),
  );

function formatLicence({ name, text }: Licence): string {
  if (!text) throw new Error(`${name} is bundled, but has no licence file`);
  return `${name}\n${'='.repeat(name.length)}\n\n${text}`;
}

/** Prints the MIT terms once, below all MIT copyright lines, and every other licence in full. */
function formatBanner(licences: Licence[]): string {
  const findMitCopyright = ({ identifier, text }: Licence): string | undefined =>
    identifier === 'MIT' ? text?.match(/^Copyright.*/gm)?.join('; ') : undefined;
  const notices = licences
    .filter(findMitCopyright)
    .map((licence) => `${licence.name}: ${findMitCopyright(licence)}`);
  const others = licences.filter((licence) => !findMitCopyright(licence)).map(formatLicence);
  return `/*!\n${[notices.join('\n'), MIT_TERMS, ...others].join('\n\n')}\n*/\n`;
}

type LicenceWriter = (
  this: Rolldown.PluginContext,
  all: Licence[],
  bundle: Rolldown.OutputBundle,
) => void;

function createLicencePlugin(fonts: string[], write: LicenceWriter): Plugin {
  return {
    name: 'licences',
    applyToEnvironment: ({ name }) => name === 'client',
    configEnvironment: (name) =>
      name === 'client' ? { build: { license: { fileName: BUNDLED_LIST } } } : undefined,
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        const bundled = JSON.parse(String((bundle[BUNDLED_LIST] as Rolldown.OutputAsset).source));
        delete bundle[BUNDLED_LIST];
        // Vite cannot list the art, card names and fonts, because no code imports their packages.
        write.call(
          this,
          [PROJECT_LICENCE, ART_LICENCE, CLDR_LICENCE, ...bundled, ...fonts.map(readLicence)],
          bundle,
        );
      },
    },
  };
}

/** Writes the site's `licenses.txt`. */
export const licenceFile = (): Plugin =>
  createLicencePlugin(listFontPackages(), function (licences) {
    const all = [...licences, ...listCodeReaderLicences()];
    // The byte order mark tells the browser the encoding where the host does not.
    const source = `\ufeff${all.map(formatLicence).join('\n\n\n')}\n`;
    this.emitFile({ type: 'asset', fileName: 'licenses.txt', source });
  });

/** Puts the licences at the top of a single-file build. `fonts` names the embedded font packages. */
export const licenceBanner = (fonts: string[] = [], { isShort = false } = {}): Plugin =>
  createLicencePlugin(fonts, (all, bundle) => {
    const licences = all.map((licence) =>
      isShort && licence === CLDR_LICENCE ? SHORT_CLDR_LICENCE : licence,
    );
    for (const file of Object.values(bundle)) {
      if (file.type === 'chunk' && file.isEntry) file.code = formatBanner(licences) + file.code;
    }
  });
