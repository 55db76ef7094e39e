// A stand-in for a photograph: shaded shapes of every size piled on each other, which has the statistics of one.
#pragma once
#include <vector>
#include "colors.h"

#define PHOTO_PX 192

struct Photo {
  std::vector<Color> pixels;
  float mmPerPx;

  void paint(Chance& chance) {
    mmPerPx = chance.between(0.5f, 1.2f);
    Color palette[5];
    for (Color& each : palette) each = chance.odds(0.3f) ? skin(chance) : anyColor(chance);
    pixels.assign(PHOTO_PX * PHOTO_PX, palette[0]);
    for (float radius = 70, shrink = chance.between(0.93f, 0.985f); radius > 1.5f; radius *= shrink) {
      addShape(radius * chance.ratioBetween(0.6f, 1.2f), near(palette[chance.below(5)], 0.3f, chance), chance);
    }
  }

  void addShape(float radius, Color color, Chance& chance) {
    int x = chance.below(PHOTO_PX), y = chance.below(PHOTO_PX), reach = 1.3f * radius + 2;
    Vec along = bearing(chance.within(PI)), light = bearing(chance.within(PI)) * (chance.between(0, 0.7f) / radius);
    float halfWidth = radius * chance.between(0.15f, 0.8f), rounding = halfWidth * chance.between(0.2f, 1), soft = chance.ratioBetween(0.5f, 4), rim = chance.within(0.7f);
    for (int v = -reach; v <= reach; v++) {
      for (int u = -reach; u <= reach; u++) {
        float out = toRoundedRectangle(along.x * u + along.y * v, along.x * v - along.y * u, radius, halfWidth, rounding);
        if (out > 0) continue;
        Color& pixel = pixels[(y + v + 2 * PHOTO_PX) % PHOTO_PX * PHOTO_PX + (x + u + 2 * PHOTO_PX) % PHOTO_PX];
        pixel = mix(pixel, color * fmaxf(0.1f, 1 + light.x * u + light.y * v + rim / (1 - out / 2)), fminf(1, -out / soft));
      }
    }
  }

  Color at(float x, float y) const {
    float u = x / mmPerPx + 64 * PHOTO_PX, v = y / mmPerPx + 64 * PHOTO_PX;
    int column = u, row = v;
    auto pixel = [&](int right, int down) { return pixels[(row + down) % PHOTO_PX * PHOTO_PX + (column + right) % PHOTO_PX]; };
    return mix(mix(pixel(0, 0), pixel(1, 0), u - column), mix(pixel(0, 1), pixel(1, 1), u - column), v - row);
  }
};
