declare module 'gifenc' {
  interface FrameOptions {
    readonly palette: readonly (readonly number[])[];
    readonly delay: number;
    readonly dispose: number;
    readonly transparent: boolean;
    readonly transparentIndex: number;
  }

  export function GIFEncoder(): {
    writeFrame(indexes: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
}
