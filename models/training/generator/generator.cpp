// The generator's entry points. Any C++17 compiler with OpenMP builds it.
#include "crops.h"
#include "tables.h"

// One player as the picture shows it, in pixels from the picture's middle, on the board's surface. scenes.py names the same fields.
struct Label {
  float exists, x, y, heading, length, width, frontRadius, backRadius, height, leanX, leanY, tilt, covered, pixelsPerMm;
};

inline float shareUnderHand(const Scene& s, const Player& p) {
  int covered = 0;
  for (int i = 0; i < 15; i++) {
    Vec at = Vec{p.x, p.y, p.make.height} + turned({(i % 5 - 2) * p.make.length / 4, (i / 5 - 1) * p.make.width / 2, 0}, p.heading);
    bool blocked = false;
    for (int part = 0; part < s.handParts; part++) {
      const Capsule& capsule = s.props[part];
      Vec seen = onBoard(s, at), nearest = nearestOnSegment(seen, onBoard(s, capsule.from), onBoard(s, capsule.to));
      blocked |= length(seen - nearest) < capsule.radius * s.eye.z / (s.eye.z - capsule.from.z);
    }
    covered += blocked;
  }
  return covered / 15.f;
}

inline void describe(const Scene& s, Label* labels) {
  for (int i = 0; i < MOST_PLAYERS; i++) {
    labels[i] = {};
    if (i >= s.playerCount || s.players[i].partCount == 0) continue;
    const Player& p = s.players[i];
    const Make& m = p.make;
    float leanX = (p.x - s.eye.x) / (s.eye.z - m.height), leanY = (p.y - s.eye.y) / (s.eye.z - m.height);
    float scale = s.pixelsPerMm * s.eye.z / (s.eye.z - m.height);
    labels[i] = {1, p.x * s.pixelsPerMm, p.y * s.pixelsPerMm, p.heading,
                 m.length * scale, m.width * scale, m.frontRadius * scale, m.backRadius * scale, m.height * scale,
                 leanX, leanY, p.tilt, shareUnderHand(s, p), scale};
  }
}

// Fills `pictures` (count x 3 x size x size) and `labels`.
extern "C" void renderPatches(uint32_t seed, int count, int size, int ordinary, int lamplit, float lean, const float* pages, int pageCount, float* pictures, Label* labels) {
#pragma omp parallel for schedule(dynamic)
  for (int i = 0; i < count; i++) {
    Scene scene;
    composePatch(scene, seed + i, size, ordinary, lamplit, lean, pageCount ? pages + (seed + i) % pageCount * PAGE_PX * PAGE_PX : nullptr);
    describe(scene, labels + i * MOST_PLAYERS);
    render(scene, size, size, pictures + 3L * size * size * i);
  }
}
