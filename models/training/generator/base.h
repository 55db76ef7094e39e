// A molded base: its shape, and how its plastic is finished. Its own x is forward and z is up.
#pragma once
#include "colors.h"

// The outline is the skirt's, which is what touches. Above the skirt the shell may step in by a ledge, and slope.
struct Make {
  float length, width, height, frontRadius, backRadius;
  float clearance, undercut, skirtTop, ledge, slope, noseFactor, bevel;
  float ribPitch, ribDepth, grooveInset, topRibs;
  float platformLength, platformWidth, platformHeight, platformRadius, platformShift, clipWidth, dialRadius, dialShift;
  bool seamless = false;  // No line shows where the skirt meets the shell.
};

struct Finish {
  Color shell, skirt, nose, platform, dial, label, ink;
  float opacity, wallOpacity, wallThickness, wallLight, gloss, labelWidth;
};

inline void moldShell(Make& m, Chance& chance) {
  m.clearance = chance.odds(0.35f) ? 0 : chance.between(0.2f, 1.7f);
  m.undercut = chance.odds(0.85f) ? 0 : chance.between(0.2f, 1);
  m.skirtTop = m.clearance + (m.height - m.clearance) * chance.between(0.08f, 0.65f);
  m.ledge = m.slope = 0;
  m.noseFactor = chance.odds(0.75f) ? 1 : chance.between(1, 2);
  m.bevel = chance.ratioBetween(0.1f, 1);
  float kind = chance.between(0, 1);
  if (kind < 0.2f) return;
  if (kind < 0.55f) m.slope = chance.between(0.2f, 2);
  else if (kind < 0.85f) m.ledge = chance.between(0.3f, 1.8f), m.slope = chance.odds(0.5f) ? 0 : chance.between(0, 1);
  else m.bevel = chance.between(0.9f, 2.4f), m.skirtTop = fmaxf(m.clearance + 0.4f, m.height - m.bevel);
}

inline Make randomMake(Chance& chance) {
  Make m;
  m.length = chance.between(24.5f, 33.5f);
  m.width = m.length / (1.48f + 0.09f * chance.bell());
  m.height = 5.1f + 0.55f * chance.bell();
  m.backRadius = chance.ratioBetween(0.9f, 5);
  m.frontRadius = chance.odds(0.2f) ? m.backRadius : chance.between(m.backRadius, m.width / 2);
  moldShell(m, chance);
  m.ribPitch = chance.between(1.2f, 5);
  m.ribDepth = chance.odds(0.75f) ? 0 : chance.between(0.2f, 0.9f);
  m.topRibs = chance.odds(0.3f);
  m.grooveInset = chance.odds(0.8f) ? 0 : chance.between(0.6f, 2);
  float inset = m.ledge + m.slope;
  m.platformLength = fminf(m.length * chance.between(0.42f, 0.82f), m.length - 2 * inset - 1.5f);
  m.platformWidth = fminf(m.width * chance.between(0.45f, 0.85f), m.width - 2 * inset - 0.5f);
  m.platformHeight = chance.between(0.6f, 2);
  m.platformRadius = m.platformWidth * chance.between(0.08f, 0.5f);
  m.platformShift = chance.bell() * 0.6f;
  m.clipWidth = chance.odds(0.15f) ? 0 : m.platformWidth * chance.between(0.25f, 0.8f);
  m.dialRadius = chance.odds(0.75f) ? 0 : chance.between(2, 6);
  m.dialShift = (m.length / 2 - m.dialRadius - chance.between(0.3f, 2)) * chance.sign();
  return m;
}

// A smooth shell: upright, or tapering from a low skirt to a rounded shoulder.
inline Make plainMake(Chance& chance) {
  Make m = randomMake(chance);
  if (chance.odds(0.8f)) m.ribDepth = m.grooveInset = m.dialRadius = m.undercut = 0, m.noseFactor = 1;
  float kind = chance.between(0, 1);
  if (kind < 0.35f) m.ledge = m.slope = 0, m.bevel = chance.ratioBetween(0.05f, 0.6f);
  else if (kind < 0.7f) m.slope += m.ledge + 0.2f, m.ledge = 0, m.bevel = chance.between(0.4f, 1.6f), m.skirtTop = m.clearance + chance.between(0.3f, 1.2f);
  m.seamless = true;
  return m;
}

inline Finish randomFinish(Color turf, Color logo, Chance& chance) {
  Finish f;
  float kind = chance.between(0, 1);
  f.shell = kind < 0.2f ? near(turf, chance.between(0, 0.3f), chance) : kind < 0.42f ? green(chance)
            : kind < 0.46f ? near(logo, 0.1f, chance) : anyColor(chance);
  f.opacity = f.wallOpacity = 1;
  if (chance.odds(0.18f)) {
    if (chance.odds(0.7f)) f.shell = white(chance) * chance.between(0.5f, 1);
    f.opacity = chance.ratioBetween(0.06f, 0.65f);
    f.wallOpacity = fminf(1, f.opacity + chance.between(0.03f, 0.45f));
  }
  f.wallThickness = chance.between(0.1f, 1.3f);
  f.skirt = chance.odds(0.86f) ? f.shell : chance.odds(0.4f) ? f.shell * chance.ratioBetween(0.2f, 1.5f) : anyColor(chance);
  f.nose = chance.odds(0.96f) ? f.shell : anyColor(chance);
  f.platform = chance.odds(0.7f) ? green(chance) : chance.odds(0.4f) ? f.shell : anyColor(chance);
  f.dial = chance.odds(0.5f) ? f.shell * 0.6f : anyColor(chance);
  f.label = chance.odds(0.75f) ? white(chance) : anyColor(chance);
  f.ink = anyColor(chance) * 0.3f;
  f.labelWidth = chance.odds(0.6f) ? 0 : chance.between(4, 12);
  f.wallLight = chance.ratioBetween(0.8f, 1.9f);  // Plastic glows a little, and light bounces off the board.
  f.gloss = chance.ratioBetween(0.02f, 0.7f);
  return f;
}

// Green plastic on green turf, which shows only by the shading of its edges.
inline void makeGreen(Finish& f, Color turf, Chance& chance) {
  f.shell = f.skirt = f.nose = chance.odds(0.6f) ? near(turf, chance.between(0.05f, 0.35f), chance) : green(chance);
  f.platform = chance.odds(0.7f) ? near(f.shell, chance.between(0, 0.25f), chance) : green(chance);
  f.dial = f.shell * 0.7f;
  f.opacity = f.wallOpacity = 1;
  f.wallLight = chance.ratioBetween(0.85f, 1.7f);
  f.gloss = chance.ratioBetween(0.03f, 0.45f);
}

inline float toOutline(const Make& m, float x, float y) {
  return toRoundedRectangle(x, y, m.length / 2, m.width / 2, x > 0 ? m.frontRadius : m.backRadius);
}

// Level distance to the wall of the shell above the skirt.
inline float toWall(const Make& m, Vec p) {
  float inset = m.ledge + m.slope * clamp((p.z - m.skirtTop) / (m.height - m.skirtTop), 0, 1);
  float radius = clamp((p.x > 0 ? m.frontRadius : m.backRadius) - 0.6f * inset, 0.5f, m.width / 2 - inset);
  return toRoundedRectangle(p.x, p.y, m.length / 2 - inset * (p.x > 0 ? m.noseFactor : 1), m.width / 2 - inset, radius);
}

// A solid whose top edge is rounded.
inline float toSlab(float toSide, float z, float bottom, float top, float bevel) {
  float u = toSide + bevel, v = z - top + bevel;
  return fmaxf(length(fmaxf(u, 0), fmaxf(v, 0)) + fminf(fmaxf(u, v), 0) - bevel, bottom - z);
}

inline float toPlatformSide(const Make& m, Vec p) {
  return toRoundedRectangle(p.x - m.platformShift, p.y, m.platformLength / 2, m.platformWidth / 2, m.platformRadius);
}

inline float toClipSide(const Make& m, Vec p) {
  return m.clipWidth > 0 ? fmaxf(fabsf(fabsf(p.x - m.platformShift) - m.platformLength / 2 + 0.2f) - 0.9f, fabsf(p.y) - m.clipWidth / 2) : 99;
}

inline float baseTop(const Make& m) { return m.height + m.platformHeight + 0.7f; }

inline float toBase(const Make& m, Vec p) {
  float tucked = m.undercut * clamp((m.skirtTop - 0.3f - p.z) / (m.skirtTop - m.clearance), 0, 1);
  float toSkirt = toSlab(toOutline(m, p.x, p.y) + tucked, p.z, m.clearance, m.skirtTop, m.ledge > 0 ? 0.2f : 0) + (m.seamless && m.ledge == 0 && p.z > m.skirtTop - 0.1f ? 1 : 0);
  float toShell = toSlab(toWall(m, p), p.z, m.skirtTop - 0.2f, m.height, m.bevel);
  if (p.z < m.height - 0.4f) return fminf(toSkirt, toShell);
  float toPlatform = toSlab(toPlatformSide(m, p), p.z, m.height - 0.2f, m.height + m.platformHeight, 0.3f);
  return fminf(fminf(toSkirt, toShell), fminf(toPlatform, toSlab(toClipSide(m, p), p.z, m.height - 0.2f, baseTop(m), 0.3f)));
}

struct Ray {
  Vec from, toward;
};

// The ray is in the base's own frame. Returns false where it misses.
inline bool hitBase(const Make& m, Ray ray, Vec& p, Vec& normal) {
  float enter = -1e6f, leave = 1e6f;
  auto clip = [&](float from, float toward, float least, float most) {
    float a = (least - from) / (toward + 1e-9f), b = (most - from) / (toward + 1e-9f);
    enter = fmaxf(enter, fminf(a, b)), leave = fminf(leave, fmaxf(a, b));
  };
  clip(ray.from.x, ray.toward.x, -m.length / 2, m.length / 2);
  clip(ray.from.y, ray.toward.y, -m.width / 2, m.width / 2);
  clip(ray.from.z, ray.toward.z, m.clearance, baseTop(m));
  if (enter > leave) return false;
  // Most rays land on a flat top, and need no marching.
  if (ray.toward.z < -0.5f) {
    float drift = length(ray.toward.x, ray.toward.y) / -ray.toward.z, toShellTop = (m.height - ray.from.z) / ray.toward.z;
    normal = {0, 0, 1};
    p = ray.from + ray.toward * toShellTop;
    if (fminf(toPlatformSide(m, p), toClipSide(m, p)) > drift * (baseTop(m) - m.height)) {
      if (toWall(m, p) < -m.bevel) return true;
      enter = fmaxf(enter, toShellTop);
    }
    p = ray.from + ray.toward * ((m.height + m.platformHeight - ray.from.z) / ray.toward.z);
    if (toPlatformSide(m, p) < -0.3f && toClipSide(m, p) > 0.7f * drift) return true;
  }
  const float leastStep = 0.25f;
  for (float distance = enter; distance < leave + leastStep;) {
    p = ray.from + ray.toward * fminf(distance, leave);
    float clear = toBase(m, p);
    distance += fmaxf(clear, leastStep);
    if (clear > 0.01f) continue;
    // Back out to the surface, where the slope of the distance is the normal.
    if (clear < 0) p = p + ray.toward * fmaxf(1.5f * clear, -leastStep), clear = toBase(m, p);
    const float e = 0.03f;
    normal = unit({toBase(m, p + Vec{e, 0, 0}) - clear, toBase(m, p + Vec{0, e, 0}) - clear, toBase(m, p + Vec{0, 0, e}) - clear});
    return true;
  }
  return false;
}

struct Coat {
  Color color;
  float opacity;
};

// The color at a point of the base. Ribs and grooves are too fine to shape, so they only bend `normal`.
inline Coat coatAt(const Make& m, const Finish& f, Vec p, Vec& normal) {
  bool clip = toClipSide(m, p) < 0.05f && p.z > m.height;
  float toPlatform = toPlatformSide(m, p);
  if (p.z > m.height && toPlatform < 0.05f && !clip) return {f.platform, 1};
  if (!clip && length(p.x - m.dialShift, p.y) < m.dialRadius && p.z > m.skirtTop + 0.1f) return {f.dial, 1};
  float inside = -toWall(m, p), fromTail = p.x + m.length / 2 - m.ledge;
  if (!clip && fabsf(p.y) < f.labelWidth / 2 && fromTail < 3.4f && p.z > m.skirtTop + 0.3f && (fromTail > 0.9f || f.labelWidth > 9)) {
    return {noise(p.x * 1.2f, p.y * 1.2f, 9) > 0.4f ? f.ink : f.label, 1};
  }
  bool wall = normal.z < 0.9f, alongSide = m.width / 2 - fabsf(p.y) < m.length / 2 - fabsf(p.x);
  Color color = p.z < m.skirtTop + 0.05f ? f.skirt : p.x > 0.28f * m.length ? f.nose : f.shell;
  if (m.ribDepth > 0 && (wall || (m.topRibs && inside < 3))) {
    float wave = sinf(2 * PI * (alongSide ? p.x : p.y) / m.ribPitch);
    normal = unit(normal + (alongSide ? Vec{1, 0, 0} : Vec{0, 1, 0}) * (m.ribDepth * wave));
    color = color * (1 - 0.3f * m.ribDepth * (1 + wave));
  }
  if (m.grooveInset > 0 && fabsf(inside - m.bevel - m.grooveInset) < 0.3f) color = color * 0.55f;
  // Little light reaches the crease around the platform.
  if (!clip) color = color * (1 - (m.seamless ? 0.15f : 0.4f) * clamp(1 - toPlatform / m.platformHeight, 0, 1));
  float opacity = wall || clip || inside < f.wallThickness ? f.wallOpacity : f.opacity;
  return {color * (1 + (f.wallLight - 1) * (1 - fabsf(normal.z))), opacity};
}
