/** The build puts them in. The font is WOFF2, in Base64. */
declare const ELEMENT_STYLES: { rules: string; font: string };
