// Cuts training pictures from the rendered patches. PyTorch would first copy whole patches.
#pragma once
#include <vector>
#include "numeric.h"

// The crop's middle, in pixels from the patch's, and its steps to the next column and row. windows.py lays out the same.
struct Crop {
  float x, y, alongX, alongY, acrossX, acrossY, grain;
  Vec coloring[3];
};

// Fills `samples` (count x planes x side x side) from the nearest pixels, as the finder's plan view does.
extern "C" void samplePatches(const uint8_t* patches, int planes, int size, float scale, const int64_t* chosen, const Crop* crops, int count, int side, float* samples) {
  for (int i = 0; i < count * planes; i++) {
    const uint8_t* plane = patches + (chosen[i / planes] * planes + i % planes) * size * size;
    const Crop c = crops[i / planes];
    for (float v = -(side - 1) / 2.f; v < side / 2.f; v++) {
      for (int column = 0; column < side; column++) {
        float u = column - (side - 1) / 2.f;
        int x = clamp((c.x + u * c.alongX + v * c.acrossX) * scale + size / 2, 0, size - 1), y = clamp((c.y + u * c.alongY + v * c.acrossY) * scale + size / 2, 0, size - 1);
        *samples++ = plane[y * size + x];
      }
    }
  }
}

// Bilinear. `scale` is the plane's size against the patch's.
inline void samplePlane(const uint8_t* plane, int size, float scale, const Crop& c, int height, int width, float* __restrict values) {
  for (int row = 0; row < height; row++, values += width) {
    float u = -(width - 1) / 2.f, v = row - (height - 1) / 2.f;
    float firstX = (c.x + u * c.alongX + v * c.acrossX) * scale + (size - 1) / 2.f, firstY = (c.y + u * c.alongY + v * c.acrossY) * scale + (size - 1) / 2.f;
    for (int column = 0; column < width; column++) {
      float x = clamp(firstX + column * c.alongX * scale, 0, size - 1.001f), y = clamp(firstY + column * c.alongY * scale, 0, size - 1.001f);
      int left = x, top = y;
      const uint8_t* at = plane + top * size + left;
      float upper = at[0] + (at[1] - at[0]) * (x - left), lower = at[size] + (at[size + 1] - at[size]) * (x - left);
      values[column] = upper + (lower - upper) * (y - top) - 128;
    }
  }
}

// Fills `out` (count x height x width x 3) with recolored crops, normalized as src/vision/pose/crop.ts does.
extern "C" void cutCrops(const uint8_t* luma, const uint8_t* chroma, int size, const int64_t* chosen, const Crop* crops, int count, int height, int width, float* out) {
  const int points = height * width, half = size / 2;
  std::vector<float> planes(3 * points);
  float *__restrict y = &planes[0], *__restrict cb = y + points, *__restrict cr = cb + points;
  for (int i = 0; i < count; i++, out += 3 * points) {
    const Crop c = crops[i];
    samplePlane(luma + chosen[i] * size * size, size, 1, c, height, width, y);
    samplePlane(chroma + 2 * chosen[i] * half * half, half, 0.5f, c, height, width, cb);
    samplePlane(chroma + (2 * chosen[i] + 1) * half * half, half, 0.5f, c, height, width, cr);
    uint32_t seed = scramble(chosen[i] + int(c.grain * 1e6f));
    float meanY = 0, meanCb = 0, meanCr = 0, spread = 0;
    for (int at = 0; at < points; at++) {
      Vec color = {y[at], cb[at], cr[at]};
      meanY += y[at] = dot(c.coloring[0], color) + c.grain * int(scramble(seed + at) >> 8) / 16777216.f;
      meanCb += cb[at] = 2 * dot(c.coloring[1], color);
      meanCr += cr[at] = 2 * dot(c.coloring[2], color);
    }
    meanY /= points, meanCb /= points, meanCr /= points;
    for (int at = 0; at < points; at++) spread += fabsf(y[at] -= meanY) + fabsf(cb[at] -= meanCb) + fabsf(cr[at] -= meanCr);
    float gain = 1 / (spread / (3 * points) + 5);
    for (int at = 0; at < points; at++) out[3 * at] = y[at] * gain, out[3 * at + 1] = cb[at] * gain, out[3 * at + 2] = cr[at] * gain;
  }
}
