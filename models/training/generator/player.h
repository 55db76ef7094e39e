// A player: a base, the platform clipped to it, and a figure of capsules. Its own x is forward and z is up.
#pragma once
#include "base.h"

#define FIGURE_PARTS 17

struct Capsule {
  Vec from, to;
  float radius;
  Color color;
};

struct Kit {
  Finish base;
  Color jersey, trim, pants, helmet, gloves;
  float gloss, figureScale, bulk, sleevePitch;
  bool longSleeves;
};

struct Player {
  Make make;
  Kit kit;
  int partCount;  // None for a thing that lies on the field: it is shaped like a base, and is no player.
  float x, y, heading, tilt, numberPitch;
  Vec travel;           // Since the frame before.
  Vec origin, axes[3];  // Its own frame on the board.
  Capsule parts[FIGURE_PARTS];
};

inline Kit randomKit(Color turf, Color logo, Chance& chance) {
  Kit k;
  k.base = randomFinish(turf, logo, chance);
  k.jersey = chance.odds(0.3f) ? white(chance) : anyColor(chance);
  bool unpainted = chance.odds(0.08f);
  k.trim = unpainted ? k.jersey : chance.odds(0.5f) ? white(chance) : anyColor(chance);
  k.pants = unpainted ? k.jersey : chance.odds(0.4f) ? white(chance) : chance.odds(0.3f) ? k.jersey : anyColor(chance);
  k.helmet = unpainted || chance.odds(0.25f) ? k.jersey : anyColor(chance);
  k.gloves = chance.odds(0.6f) ? white(chance) : anyColor(chance);
  if (unpainted) k.base.platform = k.gloves = k.jersey;
  k.gloss = chance.ratioBetween(0.03f, 0.9f);
  k.figureScale = chance.between(0.82f, 1.15f);
  k.bulk = chance.between(0.85f, 1.5f);
  k.sleevePitch = chance.odds(0.5f) ? 0 : chance.between(1.3f, 3);
  k.longSleeves = unpainted || chance.odds(0.25f);
  return k;
}

inline bool isSleeve(int part) { return part == 8 || part == 14; }

inline void poseFigure(Player& player, Chance& chance) {
  const Kit& kit = player.kit;
  float lean = chance.odds(0.5f) ? chance.between(0.05f, 0.6f) : chance.between(0.4f, 1.3f);
  float twist = 0.22f * chance.bell(), bulk = kit.bulk * chance.between(0.92f, 1.08f), shoulders = 3 + 1.5f * bulk;
  Vec spine = bearing(twist + 0.1f * chance.bell(), PI / 2 - lean), across = bearing(twist + PI / 2), forward = bearing(twist);
  Vec hip = {chance.between(-4, 2), 0.6f * chance.bell(), chance.between(14, 17) - 3.5f * lean};
  Vec neck = hip + spine * chance.between(8, 11), head = neck + unit(spine + Vec{0, 0, 0.5f}) * 4.2f;
  Color flesh = skin(chance), shoes = chance.odds(0.4f) ? gray(0.02f) : kit.gloves;
  Capsule* part = player.parts;
  // The renderer paints the number on the first two parts, a stripe on the third, and bands on the sleeves.
  for (int side = -1; side <= 1; side += 2) *part++ = {hip + across * (0.9f * side), neck + across * (1.7f * side) - spine, 2.7f * bulk, kit.jersey};
  *part++ = {head, head + forward * 0.4f, chance.between(2.4f, 3.5f), kit.helmet};
  *part++ = {head + forward * 2.4f - across - Vec{0, 0, 1.2f}, head + forward * 2.4f + across - Vec{0, 0, 1.2f}, 1, chance.odds(0.5f) ? flesh : kit.trim};
  *part++ = {neck - across * shoulders, neck + across * shoulders, 2.3f * bulk, kit.jersey};
  float stride = chance.within(6), kickingSide = chance.odds(0.25f) ? chance.sign() : 0;
  for (int side = -1; side <= 1; side += 2) {
    Vec foot = {stride * side, side * chance.between(1.5f, 4.5f), 1};
    if (side == kickingSide) foot = {chance.between(-13, -6), side * 2.f, chance.between(4, 11)};
    Vec top = hip + across * (1.6f * side), knee = mix(top, foot, 0.5f) + forward * chance.between(0.5f, 4.5f);
    *part++ = {top, knee, 2.1f * bulk, kit.pants};
    *part++ = {knee, foot, 1.4f * bulk, chance.odds(0.5f) ? kit.pants : kit.trim};
    *part++ = {foot, foot + forward * 2.5f, 1.3f * bulk, shoes};
    Vec shoulder = neck + across * ((shoulders + 0.8f) * side);
    Vec elbow = shoulder + bearing(twist + side * chance.between(0.1f, 2.3f), chance.between(-1.2f, 0.5f)) * chance.between(4.5f, 6.5f);
    Vec hand = elbow + bearing(twist + side * chance.between(-1, 1.2f), chance.between(-0.9f, 0.9f)) * chance.between(4.5f, 7);
    *part++ = {shoulder, elbow, 1.6f * bulk, kit.jersey};
    *part++ = {elbow, hand, 1.2f * bulk, kit.longSleeves ? kit.jersey : flesh};
    *part++ = {hand, hand, 1.35f * bulk, chance.odds(0.7f) ? kit.gloves : flesh};
  }
  Vec footing = {player.make.platformShift, 0, player.make.height + player.make.platformHeight};
  for (Capsule& each : player.parts) {
    each = {each.from * kit.figureScale + footing, each.to * kit.figureScale + footing, each.radius * kit.figureScale, each.color};
  }
  player.partCount = FIGURE_PARTS;
  player.numberPitch = chance.between(1.6f, 3.2f);
}

inline Vec toBoardDirection(const Player& p, Vec v) { return p.axes[0] * v.x + p.axes[1] * v.y + p.axes[2] * v.z; }
inline Vec toBoardPoint(const Player& p, Vec v) { return p.origin + toBoardDirection(p, v); }
inline Vec toOwnDirection(const Player& p, Vec v) { return {dot(v, p.axes[0]), dot(v, p.axes[1]), dot(v, p.axes[2])}; }

// Stands the player at its pose, tipped by `tilt` over one edge of its base.
inline void stand(Player& p, Chance& chance) {
  bool sideways = chance.odds(0.75f);
  float side = chance.sign();
  Vec toEdge = bearing(p.heading + (sideways ? PI / 2 : 0)) * side, up = {0, 0, 1};
  Vec tippedEdge = toEdge * cosf(p.tilt) - up * sinf(p.tilt);
  p.axes[0] = sideways ? bearing(p.heading) : tippedEdge * side;
  p.axes[1] = sideways ? tippedEdge * side : bearing(p.heading + PI / 2);
  p.axes[2] = up * cosf(p.tilt) + toEdge * sinf(p.tilt);
  p.origin = Vec{p.x, p.y, 0} + (toEdge - tippedEdge) * ((sideways ? p.make.width : p.make.length) / 2);
}

// How far the outline extends from its center in a direction.
inline float reach(const Player& p, float direction) {
  float along = cosf(direction - p.heading), across = fabsf(sinf(direction - p.heading));
  float radius = along > 0 ? p.make.frontRadius : p.make.backRadius;
  return fabsf(along) * (p.make.length / 2 - radius) + across * (p.make.width / 2 - radius) + radius;
}

// Never more than the true gap, and exact where a side faces the other base.
inline float gapAtLeast(const Player& a, const Player& b) {
  float widest = -1e9f;
  for (int i = 0; i < 16; i++) {
    float direction = (i < 8 ? a.heading : b.heading) + i * PI / 4;
    widest = fmaxf(widest, (b.x - a.x) * cosf(direction) + (b.y - a.y) * sinf(direction) - reach(a, direction) - reach(b, direction + PI));
  }
  return widest;
}
