// What is printed on the board: turf, lines, numerals, logos, end zones, and the rim and table beyond.
#pragma once
#include "photo.h"

#define MOST_LOGOS 3
#define PAGE_PX 512
#define CAPITAL_PX 40

struct Logo {
  float x, y, radius, ring, turn, stretch, letterSize;
  int sides;
  Color fill, edge, ink;
};

// Rows of bold letters about as large as a base, which are what a model most easily mistakes for one.
struct Banner {
  float x, y, turn, size, halfHeight, stretch, stroke, edging, contrast;
  bool filled;
  Color fill, ink, edge;
  const float* page;  // Of real type. Without one, the alphabet is made up.
};

struct Print {
  float length, width, endZone, line, border, apron, rim, hashOffset, hashLength, numeralOffset, numeralSize, stroke;
  float stripe, speckle, speckleSize, blotch, grain, grass;
  bool numeralDiscs;
  uint32_t seed;
  Color turf, paint, disc, endZoneFill[2], endZoneInk[2], outside, rimColor, table;
  int logoCount;
  Logo logos[MOST_LOGOS];
  Banner banner;
  Photo photo;  // Where there is one, it fills the logos.
};

inline Print randomPrint(Chance& chance) {
  Print p;
  p.length = chance.ratioBetween(520, 1400);
  p.width = p.length * chance.between(0.45f, 0.62f);
  p.endZone = p.length * chance.between(0.07f, 0.11f);
  p.line = chance.between(1, 3.2f);
  p.border = chance.odds(0.5f) ? p.line * chance.between(1, 2) : chance.between(5, 22);
  p.apron = chance.between(2, 35);
  p.rim = chance.between(8, 30);
  p.hashOffset = p.width * chance.between(0.05f, 0.2f);
  p.hashLength = chance.between(3, 10);
  p.numeralOffset = p.width * chance.between(0.27f, 0.38f);
  p.numeralSize = p.length * chance.between(0.018f, 0.036f);
  p.stroke = chance.between(0.05f, 0.13f);
  p.stripe = chance.odds(0.5f) ? 0 : chance.between(0, 0.2f);
  p.speckle = chance.ratioBetween(0.01f, 0.3f);
  p.speckleSize = chance.ratioBetween(0.4f, 2.5f);
  p.blotch = chance.ratioBetween(0.01f, 0.2f);
  p.grain = chance.between(0, 0.4f);
  p.grass = chance.odds(0.85f) ? 0 : chance.between(0.2f, 0.8f);
  p.numeralDiscs = chance.odds(0.3f);
  p.seed = chance.bits();
  p.turf = chance.odds(0.9f) ? green(chance) : anyColor(chance);
  p.paint = chance.odds(0.93f) ? white(chance) : anyColor(chance);
  p.disc = anyColor(chance);
  for (int end = 0; end < 2; end++) {
    p.endZoneFill[end] = chance.odds(0.2f) ? p.turf : anyColor(chance);
    p.endZoneInk[end] = anyColor(chance);
  }
  p.outside = chance.odds(0.75f) ? near(p.turf, 0.15f, chance) : anyColor(chance);
  p.rimColor = anyColor(chance);
  p.table = chance.odds(0.5f) ? skin(chance) : anyColor(chance);
  p.logoCount = 0;
  p.banner.size = 0;
  return p;
}

// Smooth turf with bold numerals.
inline void makePlain(Print& p, Chance& chance) {
  p.speckle = chance.ratioBetween(0.005f, 0.12f);
  p.blotch = chance.ratioBetween(0.005f, 0.08f);
  p.grass = chance.odds(0.93f) ? 0 : chance.between(0.2f, 0.8f);
  p.stroke = chance.between(0.08f, 0.16f);
  p.numeralDiscs = chance.odds(0.15f);
}

inline void addLogo(Print& print, float x, float y, Chance& chance) {
  float radius = chance.ratioBetween(12, 100);
  print.logos[print.logoCount++] = {x, y, radius, chance.between(0, 0.14f), chance.within(PI),
                                    chance.odds(0.7f) ? 1 : chance.between(1, 2.2f), radius * chance.between(0.4f, 1.1f),
                                    chance.odds(0.4f) ? 40 : 3 + chance.below(6),
                                    anyColor(chance), chance.odds(0.6f) ? print.paint : anyColor(chance), anyColor(chance)};
}

inline void addBanner(Print& print, float x, float y, Chance& chance) {
  float size = chance.ratioBetween(16, 70);
  print.banner = {x, y, chance.within(PI), size, size * 0.62f * (1 + 2 * chance.below(2)), chance.between(0.7f, 1.15f),
                  chance.between(0.05f, 0.14f), chance.odds(0.5f) ? 0 : chance.between(0.015f, 0.05f),
                  chance.odds(0.6f) ? 0 : chance.between(0.2f, 0.7f), chance.odds(0.7f),
                  anyColor(chance), chance.odds(0.4f) ? print.paint : anyColor(chance), chance.odds(0.7f) ? print.paint : anyColor(chance)};
}

// Covers the whole view in type: white on the turf, as numerals are, or in a team's colors.
inline void addType(Print& print, const float* page, Chance& chance) {
  addBanner(print, 0, 0, chance);
  Banner& b = print.banner;
  b.page = page;
  b.size = chance.ratioBetween(14, 52);
  b.halfHeight = 1e4f;
  b.stretch = chance.between(0.6f, 1.05f);
  b.turn = chance.odds(0.7f) ? PI / 2 * chance.below(4) : b.turn;
  b.filled = chance.odds(0.5f);
  if (!b.filled && chance.odds(0.8f)) b.ink = print.paint, b.edging = 0;
}

inline Color withType(Color under, const Banner& b, Vec p) {
  auto inkAt = [&](float shiftPx) {
    float u = p.x * b.stretch * CAPITAL_PX / b.size + shiftPx + 16 * PAGE_PX, v = p.y * CAPITAL_PX / b.size + 16 * PAGE_PX;
    int column = u, row = v;
    auto ink = [&](int right, int down) { return b.page[(row + down) % PAGE_PX * PAGE_PX + (column + right) % PAGE_PX]; };
    u -= column, v -= row;
    return (ink(0, 0) * (1 - u) + ink(1, 0) * u) * (1 - v) + (ink(0, 1) * (1 - u) + ink(1, 1) * u) * v;
  };
  float ink = b.contrast > 0 ? fmaxf(inkAt(-3 * b.contrast), inkAt(3 * b.contrast)) : inkAt(0), least = 0.7f - 2 * b.stroke;
  return ink > least ? b.ink : b.edging > 0 && ink > least * 0.004f / b.edging ? b.edge : b.filled ? b.fill : under;
}

// Distance, in letter heights, to the strokes of a made-up alphabet written along x.
inline float toLettering(float x, float y, uint32_t seed) {
  const float pitch = 0.8f;
  int place = (int)floorf(x / pitch);
  Chance chance(seed + place * 7919);
  Vec p = {x - (place + 0.5f) * pitch, y, 0};
  float nearest = 9;
  if (chance.odds(0.55f)) {
    float halfHeight = chance.odds(0.6f) ? 0.42f : 0.23f, middle = (0.42f - halfHeight) * chance.sign();
    nearest = fabsf(toRoundedRectangle(p.x, p.y - middle, 0.24f, halfHeight, chance.between(0.1f, 0.23f)));
    if (halfHeight > 0.4f) return nearest;
  }
  Vec from = {0.24f * (chance.below(3) - 1), 0.42f * chance.sign(), 0};
  for (int strokes = 2 + chance.below(2); strokes > 0; strokes--) {
    Vec to = {0.24f * (chance.below(3) - 1), 0.42f * (chance.below(3) - 1), 0};
    nearest = fminf(nearest, length(p - nearestOnSegment(p, from, to)));
    from = to;
  }
  return nearest;
}

inline Color withLogo(Color under, const Logo& logo, const Print& print, float x, float y) {
  if (length(x - logo.x, y - logo.y) > logo.radius * (logo.sides > 4 ? 1.25f : 2)) return under;
  Vec p = turned({x - logo.x, y - logo.y, 0}, logo.turn);
  float sector = 2 * PI / logo.sides;
  float out = length(p.x, p.y * logo.stretch) * cosf(fromNearestMultiple(atan2f(p.y * logo.stretch, p.x), sector)) / logo.radius;
  if (out > 1) return under;
  if (out > 1 - logo.ring) return logo.edge;
  if (!print.photo.pixels.empty()) return print.photo.at(p.x, p.y);
  bool inked = out < 0.8f && toLettering(p.x / logo.letterSize, p.y / logo.letterSize, print.seed + 1) < print.stroke;
  return inked ? logo.ink : logo.fill;
}

inline Color withBanner(Color under, const Print& print, float x, float y) {
  const Banner& b = print.banner;
  Vec p = turned({x - b.x, y - b.y, 0}, b.turn);
  if (fabsf(p.y) > b.halfHeight) return under;
  if (b.page) return withType(under, b, p);
  float row = rintf(p.y / (1.24f * b.size)), u = p.x * b.stretch / b.size, v = p.y / b.size - 1.24f * row;
  uint32_t seed = print.seed + 101 * (int)row;
  // A pen that is wider than it is tall gives thick uprights and thin bars.
  float nib = b.contrast * b.stroke, toInk = toLettering(u - nib, v, seed);
  if (nib > 0) toInk = fminf(toInk, toLettering(u + nib, v, seed));
  toInk += nib - b.stroke;
  return toInk < 0 ? b.ink : toInk < b.edging ? b.edge : b.filled ? b.fill : under;
}

inline Color fieldColor(const Print& p, float x, float y) {
  float yard = p.length / 100, fromSide = p.width / 2 - fabsf(y);
  bool hashRow = fabsf(fabsf(y) - p.hashOffset) < p.hashLength / 2 || fabsf(fromSide - 2 - p.hashLength / 2) < p.hashLength / 2;
  if (fromNearestMultiple(x, 5 * yard) < p.line / 2 || (hashRow && fromNearestMultiple(x, yard) < p.line * 0.4f)) return p.paint;
  Color color = p.turf * (1 + (((int)floorf(x / (5 * yard)) & 1) ? p.stripe : -p.stripe));
  float tens = roundf(x / (10 * yard)), u = (x - tens * 10 * yard) / p.numeralSize, v = (fabsf(y) - p.numeralOffset) / p.numeralSize;
  if (fabsf(tens) > 4 || length(u, v) > 1) return color;
  if (fabsf(u) < 0.8f && toLettering(u, v, p.seed + (int)tens * 31) < p.stroke) return p.paint;
  return p.numeralDiscs ? p.disc : color;
}

inline Color printColor(const Print& p, float x, float y) {
  float beyond = fmaxf(fabsf(y) - p.width / 2, fabsf(x) - p.length / 2 - p.endZone);
  Color color;
  if (beyond > p.border + p.apron + p.rim) color = p.table * (1 + p.grain * noise(floorf(x / 8) / 8, floorf(y) / 1.5f, p.seed));
  else if (beyond > p.border + p.apron) color = p.rimColor * (beyond < p.border + p.apron + 4 ? 0.55f : 1);
  else if (beyond > p.border) color = p.outside;
  else if (beyond > 0) color = p.paint;
  else if (fabsf(x) > (p.length + p.line) / 2) {
    float size = 0.55f * p.endZone, toInk = toLettering(y / size, (fabsf(x) - (p.length + p.endZone) / 2) / size, p.seed + 2);
    color = toInk < p.stroke ? p.endZoneInk[x > 0] : toInk < p.stroke + 0.03f * (p.seed & 1) ? p.paint : p.endZoneFill[x > 0];
  } else color = fieldColor(p, x, y);
  for (int i = 0; i < p.logoCount; i++) color = withLogo(color, p.logos[i], p, x, y);
  return p.banner.size > 0 ? withBanner(color, p, x, y) : color;
}

inline Color withTexture(Color color, const Print& p, float x, float y) {
  color = color * (1 + p.speckle * noise(x / p.speckleSize, y / p.speckleSize, p.seed) + p.blotch * noise(x / 14, y / 14, p.seed + 3));
  if (p.grass == 0 || color.y < 1.3f * fmaxf(color.x, color.z)) return color;
  // Photographed grass: blades in tufts, the brighter the yellower.
  float tuft = noise(x / 4.3f, y / 4.3f, p.seed + 4), blades = noise((x + 3 * tuft) / 0.9f, (y - 2 * tuft) / 2.1f, p.seed + 5);
  float shine = p.grass * (0.8f * blades + 0.45f * tuft);
  return color * fmaxf(0.1f, 1 + shine) + Color{0.5f, 0.2f, 0.2f} * (color.y * fmaxf(0, shine));
}
