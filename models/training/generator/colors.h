// The colors of plastic, paint, turf and skin.
#pragma once
#include "numeric.h"

inline Color fromHue(float hueDegrees, float saturation, float value) {
  float channel[3];
  for (int i = 0; i < 3; i++) {
    float k = fmodf(5 - 2 * i + hueDegrees / 60, 6);
    channel[i] = powf(value * (1 - saturation * clamp(fminf(k, 4 - k), 0, 1)), 2.2f);
  }
  return {channel[0], channel[1], channel[2]};
}

inline Color white(Chance& chance) { return fromHue(chance.between(20, 240), chance.between(0, 0.12f), chance.between(0.8f, 0.98f)); }

inline Color green(Chance& chance) { return fromHue(chance.between(85, 170), chance.between(0.4f, 0.9f), chance.between(0.25f, 0.72f)); }

inline Color anyColor(Chance& chance) {
  if (chance.odds(0.14f)) return white(chance);
  if (chance.odds(0.14f)) return fromHue(chance.between(0, 360), chance.between(0, 0.3f), chance.between(0.08f, 0.25f));
  return fromHue(chance.between(0, 360), sqrtf(chance.between(0, 0.95f)), chance.between(0.3f, 0.97f));
}

inline Color skin(Chance& chance) { return fromHue(chance.between(8, 32), chance.between(0.2f, 0.65f), chance.between(0.3f, 0.95f)); }

inline Color near(Color color, float spread, Chance& chance) {
  Color tint = {expf(spread * chance.bell()), expf(0.4f * spread * chance.bell()), expf(spread * chance.bell())};
  Color varied = color * tint * expf(spread * chance.bell());
  return {fminf(varied.x, 0.95f), fminf(varied.y, 0.95f), fminf(varied.z, 0.95f)};
}
