const FILE_HEADER = 0x04034b50;

/**
 * The files of an uncompressed zip, as `hearts.bundle.runtime` writes it. They are views of its
 * memory, where Pyodide's own unpacking would copy each twice.
 */
export function* entries(archive: ArrayBuffer): Generator<[string, Uint8Array]> {
  const [view, decoder] = [new DataView(archive), new TextDecoder()];
  for (let at = 0; view.getUint32(at, true) === FILE_HEADER;) {
    const size = view.getUint32(at + 18, true);
    const name = new Uint8Array(archive, at + 30, view.getUint16(at + 26, true));
    const start = name.byteOffset + name.length + view.getUint16(at + 28, true);
    yield [decoder.decode(name), new Uint8Array(archive, start, size)];
    at = start + size;
  }
}
