/** Only a worker has it, and the types here are a page's, since the two share theirs. */
declare class FileReaderSync {
  readAsArrayBuffer(blob: Blob): ArrayBuffer;
}
