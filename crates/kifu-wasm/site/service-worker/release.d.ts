/** Which files to keep. The build puts it in. */
declare const RELEASE: { folder: string; files: string[]; onDemand: string[] };
