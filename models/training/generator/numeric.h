// Vectors and seeded chance.
#pragma once
#include <math.h>
#include <stdint.h>

#define PI 3.14159265f

struct Vec {
  float x, y, z;
};
typedef Vec Color;  // Linear red, green and blue.

inline Vec operator+(Vec a, Vec b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
inline Vec operator-(Vec a, Vec b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
inline Vec operator*(Vec a, Vec b) { return {a.x * b.x, a.y * b.y, a.z * b.z}; }
inline Vec operator*(Vec a, float s) { return {a.x * s, a.y * s, a.z * s}; }
inline float dot(Vec a, Vec b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
inline float length(Vec a) { return sqrtf(dot(a, a)); }
inline float length(float x, float y) { return sqrtf(x * x + y * y); }
inline Vec unit(Vec a) { return a * (1 / (length(a) + 1e-9f)); }
inline Vec mix(Vec a, Vec b, float t) { return a + (b - a) * t; }
inline Vec gray(float level) { return {level, level, level}; }
inline float clamp(float v, float least, float most) { return fminf(most, fmaxf(least, v)); }
inline float fromNearestMultiple(float v, float period) { return fabsf(v - period * rintf(v / period)); }
inline Vec bearing(float turn, float rise = 0) { return {cosf(turn) * cosf(rise), sinf(turn) * cosf(rise), sinf(rise)}; }
inline Vec turned(Vec p, float turn) {
  float c = cosf(turn), s = sinf(turn);
  return {c * p.x - s * p.y, s * p.x + c * p.y, p.z};
}

inline uint32_t scramble(uint32_t v) {
  v = (v ^ (v >> 16)) * 0x7feb352du;
  v = (v ^ (v >> 15)) * 0x846ca68bu;
  return v ^ (v >> 16);
}

struct Chance {
  uint32_t state;
  Chance(uint32_t seed) : state(scramble(seed)) {}
  uint32_t bits() { return scramble(state += 0x9e3779b9u); }
  float between(float least, float most) { return least + (most - least) * (bits() >> 8) / 16777216.f; }
  float within(float most) { return between(-most, most); }
  float ratioBetween(float least, float most) { return expf(between(logf(least), logf(most))); }
  float bell() { return within(1) + within(1) + within(1); }
  bool odds(float probability) { return between(0, 1) < probability; }
  float sign() { return odds(0.5f) ? 1.f : -1.f; }
  int below(int count) { return bits() % count; }
};

inline float latticeValue(int x, int y, uint32_t seed) {
  return (scramble(x * 0x8da6b343u + y * 0xd8163841u + seed) >> 8) / 8388608.f - 1;
}

// Smooth, from -1 to 1, with features about one unit across.
inline float noise(float x, float y, uint32_t seed) {
  int column = (int)floorf(x), row = (int)floorf(y);
  float u = x - column, v = y - row;
  return (latticeValue(column, row, seed) * (1 - u) + latticeValue(column + 1, row, seed) * u) * (1 - v) +
         (latticeValue(column, row + 1, seed) * (1 - u) + latticeValue(column + 1, row + 1, seed) * u) * v;
}

inline float toRoundedRectangle(float x, float y, float halfLength, float halfWidth, float radius) {
  float u = fabsf(x) - halfLength + radius, v = fabsf(y) - halfWidth + radius;
  return length(fmaxf(u, 0), fmaxf(v, 0)) + fminf(fmaxf(u, v), 0) - radius;
}

inline Vec nearestOnSegment(Vec p, Vec a, Vec b) {
  Vec along = b - a;
  return a + along * clamp(dot(p - a, along) / (dot(along, along) + 1e-6f), 0, 1);
}
