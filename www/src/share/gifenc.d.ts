// The package's source, unlike its bundle, lets the unused quantizer be left out.
declare module "gifenc/src/index.js" {
  interface FrameOptions {
    /** Red, green and blue for each index. */
    palette: number[][];
    /** Bits an index. */
    colorDepth: number;
    /** In milliseconds, rounded to tens. */
    delay: number;
    /** Whether index 0 lets the frame before show through. */
    transparent: boolean;
    /** 1 leaves the frame in place for the next to be drawn over. */
    dispose: number;
  }

  export function GIFEncoder(): {
    writeFrame(indexes: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytesView(): Uint8Array<ArrayBuffer>;
  };
}
