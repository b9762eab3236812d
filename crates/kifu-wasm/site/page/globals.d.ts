/** The languages that have a catalogue beside main.js. The build puts them in. */
declare const LANGUAGE_TAGS: string[];
