<script lang="ts">
  import type { Face } from '$lib/decks/deck';
  import { composeAccents, needsExtendedFont } from '$lib/i18n/fonts';
  import { fitText, hasLetters, hasFixedLines, countCharacters, getFaceText } from './fitText';

  let { face }: { face: Face } = $props();

  // The text is derived so that a new face object with the same text is not fitted again.
  const text = $derived(composeAccents(getFaceText(face)!));
</script>

<span class="box" {@attach (box) => fitText(box, text)}>
  <span
    class={{
      lines: hasFixedLines(text),
      short: countCharacters(text) <= 2,
      'extended-font': needsExtendedFont(text),
      unbroken: countCharacters(text) <= 4 || /\p{sc=Hangul}/u.test(text),
    }}
    lang={face.language}
    dir={hasLetters(text) ? 'auto' : 'ltr'}
  ></span>
</span>

<style>
  .box {
    position: absolute;
    inset: 4%;
    contain: size layout;
    display: flex;
    align-items: center;
  }
  .box span {
    flex: none;
    width: 100%;
    min-width: min-content;
    font-size: 1px;
    line-height: 1.15;
    text-align: center;
    white-space: pre-line;
    word-break: normal;
    overflow-wrap: normal;
  }
  .box .lines {
    white-space: pre;
  }
  /* One or two characters are raised, to leave room for the descender of a "g". */
  .box .short {
    position: relative;
    top: -0.05em;
    line-height: 1;
  }
  .box .unbroken {
    word-break: keep-all;
  }
  .box :global([data-hyphens='auto']) {
    -webkit-hyphens: auto;
    hyphens: auto;
  }
</style>
