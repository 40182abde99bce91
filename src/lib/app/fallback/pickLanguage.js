// ES5, because it is inlined where the app cannot run. It chooses as the app does.

/**
 * @param {string[]} offered
 * @returns {string}
 */
export function pickLanguage(offered) {
  var linked = /[?&]lang=([\w-]+)/.exec(location.search);
  var chosen = [
    linked && linked[1],
    readStored('sessionStorage', 'language').language,
    readSettings().language,
  ];
  var wanted = chosen.concat(navigator.languages || navigator.language).map(String);
  for (var i = 0; i < wanted.length; i++) {
    var names = [wanted[i], wanted[i].split(/[-_]/)[0]];
    for (var j = 0; j < names.length; j++) {
      var place = offered.join().toLowerCase().split(',').indexOf(names[j].toLowerCase());
      if (place >= 0) return offered[place];
    }
  }
  return 'en';
}

/**
 * Those of the tab's player.
 * @returns {Record<string, string | undefined>}
 */
export function readSettings() {
  var id =
    readStored('sessionStorage', 'player').id || readStored('localStorage', 'players').current;
  return readStored('localStorage', !id || id === 'first' ? 'settings' : '@' + id + ':settings');
}

/**
 * Unchecked: the app reads the same data again and validates it.
 * @param {'localStorage' | 'sessionStorage'} where
 * @param {string} key
 * @returns {Record<string, string | undefined>}
 */
export function readStored(where, key) {
  try {
    return JSON.parse(window[where]['memory-match:' + key]) || {};
    // eslint-disable-next-line @typescript-eslint/no-unused-vars -- ES5 needs the name
  } catch (error) {
    return {};
  }
}
