/** The sections of the message files that the element shows. Its build ships only these. */
export const SECTIONS = ['board', 'element'];

/** The languages that are bundled into the script. A dictionary is asked only for these. */
export const BUNDLED_LANGUAGES = ['en', 'de'];
