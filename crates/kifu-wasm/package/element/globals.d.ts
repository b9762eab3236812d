/** The build puts them in. The font is WOFF2, in Base64. */
declare const ELEMENT_STYLES: { rules: string; font: string };
/** By their tags. The build puts them in. */
declare const CATALOGUES: Record<string, Record<string, import("kifu/app/words/catalogue.js").Entry>>;
