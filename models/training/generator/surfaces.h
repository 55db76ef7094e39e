// Finds the highest surface under one sample of every pixel. Bases are exact; figures and props are drawn flat.
#pragma once
#include <vector>
#include "scene.h"

#define MISSED 1e6f

struct Surface {
  Vec at, normal;
  Color color;
  float opacity, gloss;
  float figureShade, baseShade;  // How much each kind of shadow can fall on it.
};

// Where the line of sight through a point lands.
inline Vec onBoard(const Scene& s, Vec p) { return s.eye + (p - s.eye) * (s.eye.z / (s.eye.z - p.z)); }

struct Surfaces {
  const Scene& s;
  int width, height;
  Vec corner;  // Where the first pixel's sample lands on the board.
  std::vector<float> heights;
  std::vector<Surface>& found;

  // `moment` is in frames from the middle of the exposure.
  Surfaces(const Scene& s, int width, int height, Vec samplePx, float moment, std::vector<Surface>& found)
      : s(s), width(width), height(height), corner((samplePx - Vec{(width - 1) / 2.f, (height - 1) / 2.f, 0}) * (1 / s.pixelsPerMm)),
        heights(width * height, -MISSED), found(found) {
    for (int i = s.propCount - 1; i >= 0; i--) {
      draw(s.props[i].from, s.props[i].to, s.props[i].radius, [&](Vec at, Vec normal) { return Surface{at, normal, s.props[i].color, 1, 0.04f, 0, 0}; });
    }
    for (int i = 0; i < s.playerCount; i++) drawFigure(s.players[i], s.players[i].travel * moment);
    for (int i = 0; i < s.playerCount; i++) drawBase(s.players[i], s.players[i].travel * moment);
  }

  template <class Visit> void within(Vec least, Vec most, Visit visit) {
    int left = fmaxf(0, ceilf((least.x - corner.x) * s.pixelsPerMm)), right = fminf(width - 1, (most.x - corner.x) * s.pixelsPerMm);
    int top = fmaxf(0, ceilf((least.y - corner.y) * s.pixelsPerMm)), bottom = fminf(height - 1, (most.y - corner.y) * s.pixelsPerMm);
    float step = 1 / s.pixelsPerMm;
    for (int row = top; row <= bottom; row++) {
      for (int column = left; column <= right; column++) visit(corner + Vec{column * step, row * step, 0}, row * width + column);
    }
  }

  template <class Describe> void draw(Vec from, Vec to, float radius, Describe describe) {
    Vec a = onBoard(s, from), b = onBoard(s, to), span = b - a, back = unit(s.eye - from);
    // From the side a ball covers an ellipse of the board, so distances are taken across the line of sight.
    Vec sight = s.tripod ? back : Vec{0, 0, 1};
    auto facing = [&](Vec v) { return v - sight * dot(v, sight); };
    span = facing(span);
    float seen = radius * s.eye.z / (s.eye.z - from.z), perSpan = 1 / (dot(span, span) + 1e-6f), reach = seen / sight.z;
    within({fminf(a.x, b.x) - reach, fminf(a.y, b.y) - reach, 0}, {fmaxf(a.x, b.x) + reach, fmaxf(a.y, b.y) + reach, 0}, [&](Vec p, int pixel) {
      float along = clamp(dot(p - a, span) * perSpan, 0, 1);
      Vec out = (facing(p - a) - span * along) * (1 / seen);
      if (dot(out, out) >= 1) return;
      Vec normal = out + back * sqrtf(1 - dot(out, out)), at = mix(from, to, along) + normal * radius;
      if (at.z <= heights[pixel]) return;
      heights[pixel] = at.z;
      found[pixel] = describe(at, normal);
    });
  }

  void drawFigure(const Player& player, Vec shift) {
    for (int part = 0; part < player.partCount; part++) {
      const Capsule& capsule = player.parts[part];
      draw(toBoardPoint(player, capsule.from) + shift, toBoardPoint(player, capsule.to) + shift, capsule.radius, [&](Vec at, Vec normal) {
        Vec p = toOwnDirection(player, at - shift - player.origin);
        bool banded = isSleeve(part) && player.kit.sleevePitch > 0;
        float fromMiddle = fabsf(p.y - player.parts[2].from.y), up = part < 2 || banded ? length(nearestOnSegment(p, capsule.from, capsule.to) - capsule.from) : 0;
        bool band = banded && up > 0.5f && fromNearestMultiple(up, player.kit.sleevePitch) < player.kit.sleevePitch / 4;
        bool number = part < 2 && up > 1.5f && up < 7.5f && fromMiddle < 3.2f && fromNearestMultiple(p.y + 0.9f * noise(up / 2, p.y / 2, 5), player.numberPitch) < 0.55f;
        Color color = band || number || (part == 2 && fromMiddle < 0.2f * player.numberPitch) ? player.kit.trim : capsule.color;
        return Surface{at, normal, color, 1, player.kit.gloss, clamp((26 - p.z) / 18, 0.1f, 1), 0};
      });
    }
  }

  void drawBase(const Player& player, Vec shift) {
    const Make& m = player.make;
    Vec least = gray(MISSED), most = gray(-MISSED), eye = toOwnDirection(player, s.eye - player.origin - shift);
    for (int i = 0; i < 8; i++) {
      Vec p = onBoard(s, toBoardPoint(player, {((i & 1) - 0.5f) * m.length, ((i >> 1 & 1) - 0.5f) * m.width, (i >> 2) * baseTop(m)}) + shift);
      least = {fminf(least.x, p.x), fminf(least.y, p.y), 0}, most = {fmaxf(most.x, p.x), fmaxf(most.y, p.y), 0};
    }
    within(least, most, [&](Vec ground, int pixel) {
      if (player.tilt < 0.1f && heights[pixel] > baseTop(m)) return;
      Vec from = toOwnDirection(player, ground - player.origin - shift), p, normal;
      if (!hitBase(m, {from, unit(from - eye)}, p, normal)) return;
      Vec at = toBoardPoint(player, p) + shift;
      if (at.z <= heights[pixel]) return;
      Coat coat = coatAt(m, player.kit.base, p, normal);
      heights[pixel] = at.z;
      found[pixel] = {at, toBoardDirection(player, normal), coat.color, coat.opacity, player.kit.base.gloss, 1, s.wallShade * clamp(1 - p.z / m.height, 0, 1)};
    });
  }
};
