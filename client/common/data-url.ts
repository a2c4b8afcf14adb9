/** The pages' content policy allows images from data URLs, and not from blobs. */
export function dataUrlOf(svg: string): string {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}
