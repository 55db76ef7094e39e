/** For a file's name. */
export const safeName = (name: string): string =>
  name.replace(/[^\p{L}\p{N}]+/gu, '-').replace(/^-|-$/g, '') || 'line-judge';

export function download(fileName: string, contents: Blob): void {
  const link = Object.assign(document.createElement('a'), { href: URL.createObjectURL(contents), download: fileName });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
