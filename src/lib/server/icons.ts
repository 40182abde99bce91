// Reads the Fluent Emoji icon set, which is nine megabytes, and lists which icons are used.
import { createRequire } from 'node:module';
import { normalizeIconId } from '../decks/library.ts';
import { drawZodiacSign } from './zodiac.ts';
import type { BuiltInId, FamilyId } from '../decks/builtIn';

const splitNames = (text: string): string[] => text.trim().split(/\s+/);

/**
 * The icons of each built-in deck. A seed picks by index, so a released list must not change.
 * New pictures belong in a new deck.
 */
export const DECK_ICONS: Record<BuiltInId, string[]> = {
  animals: splitNames(`
    fox panda frog dog-face cat-face lion monkey-face pig-face cow-face mouse-face
    bear koala unicorn horse zebra giraffe elephant ewe camel hedgehog
    bat chicken baby-chick penguin duck owl flamingo parrot turtle snake
    sauropod whale tropical-fish octopus crab snail butterfly honeybee lady-beetle rabbit-face`),
  food: splitNames(`
    strawberry lemon watermelon grapes tangerine banana pineapple red-apple pear cherries
    blueberries kiwi-fruit coconut avocado eggplant carrot ear-of-corn hot-pepper broccoli garlic
    bread croissant pretzel pancakes cheese-wedge poultry-leg hamburger french-fries pizza hot-dog
    cooking popcorn spaghetti soft-ice-cream doughnut cookie birthday-cake chocolate-bar lollipop
    honey-pot`),
  vehicles: splitNames(`
    fire-engine rocket tractor locomotive bullet-train metro mountain-railway railway-car bus
    ambulance police-car taxi automobile sport-utility-vehicle delivery-truck articulated-lorry
    racing-car motorcycle manual-wheelchair auto-rickshaw bicycle kick-scooter skateboard
    roller-skate sailboat canoe motor-boat passenger-ship airplane small-airplane parachute
    helicopter mountain-cableway satellite flying-saucer sled ice-skate skis shopping-cart
    building-construction`),
  home: splitNames(`
    teddy-bear bed key chair door bathtub toilet toothbrush roll-of-paper spoon
    baby-bottle teapot light-bulb alarm-clock television mobile-phone open-book crayon scissors broom
    hammer candle wrapped-gift drum guitar puzzle-piece t-shirt jeans dress socks
    running-shoe glasses`),
  outside: splitNames(`
    sun rainbow deciduous-tree crescent-moon star cloud-with-rain snowman fire water-wave tulip
    maple-leaf mushroom cactus rock snow-capped-mountain feather spiral-shell worm ant bird
    soccer-ball balloon kite playground-slide bucket umbrella tent house castle womans-boot
    billed-cap bubbles`),
  signs: splitNames(`
    leo stop-sign club-suit aries taurus gemini cancer virgo libra scorpio sagittarius capricorn
    aquarius pisces no-entry warning children-crossing no-bicycles construction
    vertical-traffic-light spade-suit heart-suit diamond-suit`),
};

/**
 * The icons of each family of look-alikes. They must differ in shape on a phone's card, and never
 * only in colour or by mirroring. As with the decks, a released list must not change.
 */
export const FAMILY_ICONS: Record<FamilyId, string[]> = {
  cats: splitNames(`
    grinning-cat cat-with-tears-of-joy smiling-cat-with-heart-eyes tiger-face kissing-cat
    weary-cat crying-cat pouting-cat`),
  bowls: splitNames(`
    steaming-bowl pot-of-food curry-rice cooked-rice spaghetti green-salad bowl-with-spoon fondue`),
  trains: splitNames(`
    locomotive railway-car bullet-train metro monorail mountain-railway suspension-railway station`),
  houses: splitNames(`
    house house-with-garden office-building hospital bank hotel school factory`),
  clouds: splitNames(`
    cloud sun-behind-small-cloud sun-behind-large-cloud sun-behind-rain-cloud cloud-with-rain
    cloud-with-snow cloud-with-lightning cloud-with-lightning-and-rain`),
  flowers: splitNames(`
    cherry-blossom rose hibiscus sunflower bouquet lotus hyacinth wilted-flower`),
  faces: splitNames(`
    grinning-face winking-face smiling-face-with-sunglasses sleeping-face thinking-face
    face-with-open-mouth smiling-face-with-halo loudly-crying-face`),
};

/** Icons that do not suit a children's game: weapons, rude gestures, drugs, drink and betting. */
export const EXCLUDED_ICONS: string[] = splitNames(`
  bomb dagger crossed-swords water-pistol bow-and-arrow kitchen-knife firecracker military-helmet
  middle-finger face-with-symbols-on-mouth biting-lip love-hotel no-one-under-eighteen
  man-with-bunny-ears woman-with-bunny-ears person-with-bunny-ears
  cigarette pill syringe woozy-face slot-machine
  beer-mug clinking-beer-mugs clinking-glasses wine-glass cocktail-glass tumbler-glass
  tropical-drink bottle-with-popping-cork sake`);

const load = createRequire(import.meta.url);

const SKIN_TONE = /1f3f[b-f]/;

/** Maps each icon's name, such as `fox`, to its library id. */
export const ICON_IDS: Map<string, string> = new Map(
  Object.entries<string>(load('@iconify-json/fluent-emoji-flat/chars.json'))
    .filter(([points]) => !SKIN_TONE.test(points))
    .map(([points, icon]) => [icon, normalizeIconId(points)]),
);

/** Returns the content of an icon's 32×32 SVG, not minified. */
export function readIconBody(icon: string): string {
  const { icons } = load('@iconify-json/fluent-emoji-flat/icons.json');
  const body: string = drawZodiacSign(icon) ?? icons[icon].body;
  // The SVGs are inlined in one page, so their element ids need a unique prefix.
  return body.replace(/ id="|href="#|url\(#/g, `$&${icon}-`);
}
