// Reads QR codes from the camera's picture. This module and its WebAssembly file are large, so they
// are loaded on the first scan.
import { BarcodeDetector, prepareZXingModule, purgeZXingModule } from 'barcode-detector/ponyfill';
import wasmUrl from 'zxing-wasm/reader/zxing_reader.wasm?url';

/** Returns a function that lists the texts of the codes in the video's current frame. */
export async function loadCodeReader(): Promise<(video: HTMLVideoElement) => Promise<string[]>> {
  // The library remembers a failed download, which would make every later scan fail too.
  purgeZXingModule();
  // By default the library would fetch the file from a third party.
  await prepareZXingModule({ overrides: { locateFile: () => wasmUrl }, fireImmediately: true });
  const detector = new BarcodeDetector({ formats: ['qr_code'] });
  return async (video) => (await detector.detect(video)).map(({ rawValue }) => rawValue);
}
