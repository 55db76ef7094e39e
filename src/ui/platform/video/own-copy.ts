/**
 * A frame in our own memory. Cameras and hardware decoders lend out a handful of buffers and stall when those are held,
 * so whatever is kept for long must be copied. The caller closes both frames.
 */
export async function ownCopy(frame: VideoFrame): Promise<VideoFrame> {
  const { format, timestamp } = frame;
  const { width, height } = frame.visibleRect!;
  if (!format) {
    const canvas = new OffscreenCanvas(width, height);
    canvas.getContext('2d')!.drawImage(frame, 0, 0, width, height);
    return new VideoFrame(canvas, { timestamp, alpha: 'discard' });
  }
  const data = new ArrayBuffer(frame.allocationSize());
  const layout = await frame.copyTo(data);
  const init = { format, timestamp, layout, codedWidth: width, codedHeight: height, transfer: [data] };
  return new VideoFrame(data, { ...init, colorSpace: frame.colorSpace.toJSON() });
}
