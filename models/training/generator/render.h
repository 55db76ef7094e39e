// Lights a scene's surfaces, and encodes the picture.
#pragma once
#include "shadows.h"
#include "surfaces.h"

#define SAMPLES 4

struct Lighting {
  const Scene& s;
  Shadows room, lamps[LAMPS];

  Lighting(const Scene& s, int width, int height)
      : s(s), room(s, width, height, {0, 0, 1}, 0.8f, s.creaseSpread, s.roomShade),
        lamps{castBy(s.lamps[0], width, height), castBy(s.lamps[1], width, height)} {}

  Shadows castBy(const Lamp& lamp, int width, int height) const { return {s, width, height, lamp.toward, lamp.spread, 0.7f * lamp.spread, 1}; }

  Color shade(const Surface& surface) const {
    // Light from below the horizon has bounced off the board.
    float open = 0.5f + 0.5f * surface.normal.z;
    Color sky = mix(s.print.turf * 0.7f + gray(0.08f), gray(1), open * (1 - s.overhead * (1 - open * open)));
    Color color = surface.color * s.ambient * sky * room.at(surface.at, 0.7f * surface.figureShade, surface.baseShade);
    Vec toEye = surface.gloss > 0 ? unit(s.eye - surface.at) : Vec{};
    if (surface.gloss > 0) {
      // Glossy plastic mirrors the room, and more so at a glancing angle.
      float glancing = 1 - clamp(dot(surface.normal, toEye), 0, 1);
      color = color + s.ambient * sky * (surface.gloss * s.sheen * (0.1f + glancing * glancing * glancing));
    }
    Color daylight = surface.at.z < 40 ? s.passingShadow.at(surface.at) : gray(1);
    for (int i = 0; i < LAMPS; i++) {
      const Lamp& lamp = s.lamps[i];
      float facing = dot(surface.normal, lamp.toward), shine = 0;
      if (facing <= 0 || lamp.color.y == 0) continue;
      if (surface.gloss > 0) {
        shine = clamp(dot(surface.normal, unit(lamp.toward + toEye)), 0.6f, 1);
        for (int squarings = 0; squarings < s.polish; squarings++) shine *= shine;
      }
      color = color + (surface.color * facing + gray(surface.gloss * shine)) * lamp.color * daylight * lamps[i].at(surface.at, surface.figureShade, surface.baseShade);
    }
    return color;
  }
};

// Light to limited-range Y, Cb and Cr, as a camera encodes it.
inline Vec encode(const Scene& s, Color c) {
  Color e = {powf(clamp(c.x, 1e-6f, 1), s.gamma), powf(clamp(c.y, 1e-6f, 1), s.gamma), powf(clamp(c.z, 1e-6f, 1), s.gamma)};
  // A webcam deepens the contrast with an S-curve.
  e = mix(e, e * e * (gray(3) - e * 2), s.contrast);
  float luma = dot(e, {0.2126f, 0.7152f, 0.0722f});
  return {16 + 219 * luma, 128 + s.saturation * 120.7f * (e.z - luma), 128 + s.saturation * 142.2f * (e.x - luma)};
}

inline Vec sampleOffset(int sample) { return {(sample + 0.5f) / SAMPLES - 0.5f, ((sample * 2 + 2) % (SAMPLES + 1) - 0.5f) / SAMPLES - 0.5f, 0}; }

inline std::vector<Color> renderBoard(const Scene& s, const Lighting& lighting, int width, int height) {
  Vec printX = turned({1, 0, 0}, s.printTurn), printY = turned({0, 1, 0}, s.printTurn);
  auto ground = [&](float column, float row) { return Vec{column - (width - 1) / 2.f, row - (height - 1) / 2.f, 0} * (1 / s.pixelsPerMm); };
  auto printed = [&](Vec p) {
    p = dipped(s, p);
    return printX * p.x + printY * p.y + s.printShift;
  };
  auto colorAt = [&](float column, float row) {
    Vec p = printed(ground(column, row));
    return printColor(s.print, p.x, p.y);
  };
  std::vector<Color> corners((width + 1) * (height + 1)), board(width * height);
  for (size_t i = 0; i < corners.size(); i++) corners[i] = colorAt(i % (width + 1) - 0.5f, i / (width + 1) - 0.5f);
  for (int row = 0; row < height; row++) {
    for (int column = 0; column < width; column++) {
      const Color* corner = &corners[row * (width + 1) + column];
      Color color = *corner;
      if (color.y != corner[1].y || color.y != corner[width + 1].y || color.y != corner[width + 2].y) {
        color = gray(0);
        for (int i = 0; i < SAMPLES; i++) color = color + colorAt(column + sampleOffset(i).x, row + sampleOffset(i).y) * (1.f / SAMPLES);
      }
      Vec at = ground(column, row), p = printed(at), fromGlare = (at - s.glareAt) * (1 / s.glareSize);
      Color lit = lighting.shade({at, {0, 0, 1}, withTexture(color, s.print, p.x, p.y), 1, 0, 1, 1});
      board[row * width + column] = lit + gray(s.glare * expf(-fminf(dot(fromGlare, fromGlare), 20)));
    }
  }
  return board;
}

// The board with everything on it, from `samples` samples a pixel, spread over the exposure around `moment`.
inline std::vector<Color> expose(const Scene& s, const Lighting& lighting, const std::vector<Color>& board, int width, int height, int samples, float moment) {
  std::vector<Color> picture = board;
  static thread_local std::vector<Surface> found;
  found.resize(board.size());
  for (int sample = 0; sample < samples; sample++) {
    float shutter = ((sample * 3 + s.print.seed % samples) % samples + 0.5f) / samples - 0.5f;
    Surfaces surfaces(s, width, height, samples > 1 ? sampleOffset(sample) : Vec{}, moment + s.exposure * shutter, found);
    for (size_t pixel = 0; pixel < board.size(); pixel++) {
      if (surfaces.heights[pixel] < 0) continue;
      picture[pixel] = picture[pixel] + (lighting.shade(found[pixel]) - board[pixel]) * (found[pixel].opacity / samples);
    }
  }
  return picture;
}

// A temporal denoiser keeps the frame before wherever it differs little, so faint edges leave a trail.
inline float denoised(const Scene& s, float now, float before) {
  float change = (before - now) / s.denoiseLevels;
  return now + (before - now) * s.denoiseShare / (1 + change * change);
}

// Fills three planes: Y, Cb and Cr.
inline void render(const Scene& s, int width, int height, float* planes) {
  const int count = width * height;
  Lighting lighting(s, width, height);
  std::vector<Color> board = renderBoard(s, lighting, width, height), picture = expose(s, lighting, board, width, height, SAMPLES, 0), before;
  if (s.denoiseShare > 0) before = expose(s, lighting, board, width, height, 1, -1);
  for (int row = 0; row < height; row++) {
    for (int column = 0, pixel = row * width; column < width; column++, pixel++) {
      float fading = 1 + ((column - width / 2) * s.shadeSlope.x + (row - height / 2) * s.shadeSlope.y) / s.pixelsPerMm;
      Vec yuv = encode(s, picture[pixel] * fading);
      if (s.denoiseShare > 0 && before[pixel].y != picture[pixel].y) {
        Vec old = encode(s, before[pixel] * fading);
        yuv = {denoised(s, yuv.x, old.x), denoised(s, yuv.y, old.y), denoised(s, yuv.z, old.z)};
      }
      planes[pixel] = yuv.x, planes[pixel + count] = yuv.y, planes[pixel + 2 * count] = yuv.z;
    }
  }
}
