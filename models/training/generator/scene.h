// One random scene: a view of a board, its players, hands and clutter, and the light.
#pragma once
#include "formation.h"
#include "player.h"
#include "print.h"

#define MOST_PLAYERS 22
#define MOST_PROPS 24
#define LAMPS 2

struct Lamp {
  Vec toward;
  float spread;
  Color color;
};

// The soft edge of the shadow of someone at the table.
struct PassingShadow {
  Vec edge, inward;
  float depth;

  Color at(Vec p) const { return gray(1 - depth * clamp(0.5f + dot(p - edge, inward), 0, 1)); }
};

// Positions are millimeters from the middle of the picture, along its rows and columns.
struct Scene {
  float pixelsPerMm, dipMm;
  Vec eye;
  Print print;
  Vec printShift;
  float printTurn;
  int playerCount, propCount, handParts;
  Player players[MOST_PLAYERS];
  Capsule props[MOST_PROPS];  // The hand's parts come first.
  Lamp lamps[LAMPS];
  Color ambient;
  Vec glareAt, shadeSlope;
  PassingShadow passingShadow;
  float roomShade, creaseSpread, wallShade, sheen, glare, glareSize;
  float overhead;                   // How far the room's light comes from the ceiling, and not from all round.
  int polish;                       // Highlights fall off as a cosine squared this many times.
  float gamma, contrast, saturation;
  float exposure;                   // As a share of a frame.
  float denoiseShare, denoiseLevels;
  bool lamplit = false;             // The same under one lamp, with plainer bases.
  bool ordinary = false;            // The table that most people have: plain green, and often green bases on it.
  bool tripod = false;              // Seen from well off to one side.
};

inline Vec onPrint(const Scene& s, Vec p) { return turned(p, s.printTurn) + s.printShift; }

// Where the board dips, the line of sight runs further before it lands.
inline Vec dipped(const Scene& s, Vec p) {
  if (s.dipMm == 0) return p;
  return p + Vec{p.x - s.eye.x, p.y - s.eye.y, 0} * (s.dipMm * expf(-dot(p, p) / (0.08f * s.print.length * s.print.length)) / s.eye.z);
}

inline void light(Scene& s, float spanMm, Chance& chance) {
  float warmth = 0.16f * chance.bell() + 0.05f, exposure = chance.odds(0.2f) ? chance.ratioBetween(0.14f, 0.7f) : chance.between(0.55f, 1.25f);
  Color tint = Color{expf(warmth), expf(0.04f * chance.bell()), expf(-warmth)} * exposure;
  float ambient = chance.between(0.15f, 0.75f), firstShare = chance.odds(0.35f) ? 1 : chance.between(0.5f, 1);
  s.ambient = tint * ambient;
  for (int i = 0; i < LAMPS; i++) {
    Vec toward = bearing(chance.within(PI), chance.between(0.55f, 1.5f));
    float share = (1 - ambient) * (i == 0 ? firstShare : 1 - firstShare) / toward.z;
    s.lamps[i] = {toward, chance.ratioBetween(0.03f, 0.35f), tint * Color{expf(0.06f * chance.bell()), 1, expf(0.06f * chance.bell())} * share};
  }
  s.roomShade = chance.between(0.1f, 1);
  s.creaseSpread = chance.between(0.2f, 0.9f);
  s.wallShade = chance.between(0.2f, 1);
  s.sheen = chance.ratioBetween(0.03f, 0.5f);
  s.overhead = chance.between(0, 1);
  s.polish = 4 + chance.below(3);
  Vec inward = bearing(chance.within(PI)) * (1 / chance.ratioBetween(4, 80));
  s.passingShadow = {{chance.within(spanMm / 3), chance.within(spanMm / 3), 0}, inward, chance.odds(0.9f) ? 0 : chance.between(0.4f, 1)};
  s.glareAt = {chance.within(spanMm), chance.within(spanMm), 0};
  s.glare = exposure * (chance.odds(0.12f) ? chance.ratioBetween(0.02f, 0.6f) : chance.ratioBetween(0.0005f, 0.015f));
  s.glareSize = chance.between(40, 200);
  s.shadeSlope = bearing(chance.within(PI)) * (chance.between(0, 0.3f) / spanMm);
  s.gamma = 1 / chance.between(1.8f, 2.6f);
  s.contrast = chance.odds(0.4f) ? 0 : chance.between(0, 0.7f);
  s.saturation = chance.between(0.75f, 1.3f);
  s.exposure = chance.ratioBetween(0.2f, 1);
  s.denoiseShare = 0;
}

// One lamp to the side, and little else. It lights the near wall as brightly as the turf, and casts a hard shadow that could pass for a wall.
inline void lightByOneLamp(Scene& s, Chance& chance) {
  Color total = s.ambient + s.lamps[0].color * s.lamps[0].toward.z + s.lamps[1].color * s.lamps[1].toward.z;
  float ambient = chance.between(0.25f, 0.65f), second = chance.odds(0.6f) ? 0 : chance.between(0, 0.3f);
  s.ambient = total * ambient;
  s.lamps[0].toward = bearing(chance.within(PI), chance.between(0.8f, 1.4f));
  s.lamps[0].spread = chance.ratioBetween(0.05f, 0.3f);
  for (int i = 0; i < LAMPS; i++) s.lamps[i].color = total * ((1 - ambient) * (i == 0 ? 1 - second : second) / s.lamps[i].toward.z);
  s.roomShade = chance.between(0, 0.6f);
  s.wallShade = fmaxf(0, chance.between(-0.5f, 0.3f));
  s.overhead = chance.between(0, 0.5f);
}

inline bool hasRoom(const Scene& s, const Player& p, float gap) {
  for (int i = 0; i < s.playerCount; i++) {
    const Player& other = s.players[i];
    if (length(other.x - p.x, other.y - p.y) < 45 + gap && gapAtLeast(other, p) < gap) return false;
  }
  return true;
}

// Puts the player in the open, or slides it out from a neighbor until it just fits, as in a pile.
inline bool place(const Scene& s, Player& p, float halfX, float halfY, float crowding, Chance& chance) {
  p.x = chance.within(halfX);
  p.y = chance.within(halfY);
  p.heading = chance.odds(0.35f) ? -s.printTurn + PI * chance.below(2) + 0.05f * chance.bell() : chance.within(PI);
  if (s.playerCount == 0 || !chance.odds(crowding)) return hasRoom(s, p, 0);
  const Player& neighbor = s.players[chance.below(s.playerCount)];
  float direction = chance.within(PI), gap = chance.odds(0.55f) ? 0 : chance.ratioBetween(0.2f, 10);
  if (chance.odds(0.55f)) {
    p.heading = neighbor.heading + (chance.odds(0.8f) ? PI * chance.below(2) : PI / 2) + chance.ratioBetween(0.005f, 0.25f) * chance.bell();
    direction = neighbor.heading + PI / 2 * chance.below(4) + 0.22f * chance.bell();
  }
  float out = 16;
  for (float step = 4; step > 0.01f && out < 90; out += step) {
    p.x = neighbor.x + out * cosf(direction);
    p.y = neighbor.y + out * sinf(direction);
    if (!hasRoom(s, p, gap)) continue;
    out -= step;
    step /= 4;
  }
  return out < 90 && fabsf(p.x) < halfX + 20 && fabsf(p.y) < halfY + 20;
}

inline bool placeAt(const Scene& s, Player& p, const Spot& spot) {
  p.x = spot.at.x, p.y = spot.at.y, p.heading = spot.heading;
  // One who does not fit steps back.
  for (int step = 0; step < 40 && !hasRoom(s, p, 0); step++) p.x -= cosf(p.heading), p.y -= sinf(p.heading);
  return hasRoom(s, p, 0);
}

struct Squads {
  int count;
  float halfX, halfY, crowding, mixedMakes, fallen, travelMm;
  std::vector<Spot> spots = {};  // For the first players. The rest go anywhere.
  float green = 0.5f;            // The odds that a team has green bases, on an ordinary table.
};

inline void addPlayers(Scene& s, Squads squads, Chance& chance) {
  Color logo = s.print.logoCount ? s.print.logos[0].fill : s.print.endZoneFill[0];
  auto anyMake = [&] { return s.lamplit ? plainMake(chance) : randomMake(chance); };
  Make usual = anyMake();
  Kit kits[2] = {randomKit(s.print.turf, logo, chance), randomKit(s.print.turf, logo, chance)};
  for (Kit& kit : kits) {
    if (s.ordinary && chance.odds(squads.green)) makeGreen(kit.base, s.print.turf, chance);
  }
  if (chance.odds(0.45f)) kits[1].base = kits[0].base;
  if (chance.odds(0.7f)) kits[1].base.platform = kits[0].base.platform;
  bool mixedColors = chance.odds(0.35f);
  for (int attempt = 0; attempt < 4 * squads.count && s.playerCount < squads.count; attempt++) {
    Player& p = s.players[s.playerCount];
    p.make = chance.odds(squads.mixedMakes) ? anyMake() : usual;
    if (s.ordinary && scramble(p.make.length * 1000) % 6 == 0) p.make.frontRadius = p.make.width / 2;
    p.kit = kits[s.playerCount % 2];
    if (mixedColors && (!s.ordinary || chance.odds(0.4f))) p.kit.base = randomFinish(s.print.turf, logo, chance);
    bool hasSpot = attempt < (int)squads.spots.size();
    if (!(hasSpot && placeAt(s, p, squads.spots[attempt])) && !place(s, p, squads.halfX, squads.halfY, squads.crowding, chance)) continue;
    p.tilt = !chance.odds(squads.fallen) ? chance.between(0, 0.03f) : chance.odds(0.4f) ? chance.between(0.15f, 1.3f) : chance.between(1.3f, 1.72f);
    p.travel = bearing(p.heading + 0.5f * chance.bell()) * (squads.travelMm * fmaxf(0.05f, chance.between(-0.3f, 1)));
    poseFigure(p, chance);
    stand(p, chance);
    s.playerCount++;
  }
}

inline void addHand(Scene& s, float spanMm, Chance& chance) {
  float turn = chance.within(PI), size = chance.between(0.75f, 1.25f), curl = chance.between(0, 0.6f), fan = chance.between(0.02f, 0.22f);
  Vec along = bearing(turn), across = bearing(turn + PI / 2);
  Vec knuckles = Vec{chance.within(spanMm / 2), chance.within(spanMm / 2), 0} - along * chance.between(-60, 70);
  knuckles = mix(knuckles, s.eye, chance.between(55, 130) / s.eye.z);
  Vec wrist = knuckles - along * (75 * size) + Vec{0, 0, 10};
  Color flesh = chance.odds(0.92f) ? skin(chance) : anyColor(chance);
  for (int finger = 0; finger < 5; finger++) {
    bool thumb = finger == 4;
    Vec root = knuckles + across * ((finger - 1.5f) * 19 * size) - along * (thumb ? 45 * size : 0);
    float direction = turn + (thumb ? chance.between(0.1f, 0.8f) : (finger - 1.5f) * fan), bone = chance.between(32, 44) * size;
    Vec joint = root + bearing(direction, -curl / 2) * bone, tip = joint + bearing(direction, -1.5f * curl) * bone;
    s.props[s.propCount++] = {wrist + across * ((finger - 2) * 8 * size), root, 14 * size, flesh};
    s.props[s.propCount++] = {root, joint, 9 * size, near(flesh, 0.04f, chance)};
    s.props[s.propCount++] = {joint, tip, 7.5f * size, near(flesh, 0.04f, chance)};
  }
  Vec cuff = wrist - along * chance.between(20, 150);
  s.props[s.propCount++] = {wrist, cuff, 28 * size, flesh};
  s.props[s.propCount++] = {cuff - along * 30, cuff - along * 400, 40 * size, anyColor(chance)};
  s.handParts = s.propCount;
}

// A magnet, a coin or a bottle cap: flat, and about the size of a base.
inline void addThing(Scene& s, float spanMm, Chance& chance) {
  Player& thing = s.players[s.playerCount];
  Make& m = thing.make = randomMake(chance);
  bool round = chance.odds(0.35f);
  m.length = chance.between(12, 38);
  m.width = round ? m.length : m.length * chance.between(0.4f, 0.9f);
  m.frontRadius = m.backRadius = round ? m.width / 2 : chance.between(0.5f, 2.2f);
  m.ledge = m.slope = m.clipWidth = m.dialRadius = 0;
  m.platformLength = m.platformWidth = m.platformRadius = m.platformHeight = 0.01f;
  thing.kit = randomKit(anyColor(chance), anyColor(chance), chance);
  thing.partCount = 0;
  thing.tilt = 0;
  thing.travel = {};
  if (!place(s, thing, spanMm / 2, spanMm / 2, 0.2f, chance)) return;
  stand(thing, chance);
  s.playerCount++;
}

// A felt ball, a passing stick, a down marker or part of a goal post.
inline void addClutter(Scene& s, float spanMm, Chance& chance) {
  Vec at = {chance.within(spanMm / 2), chance.within(spanMm / 2), 0}, along = bearing(chance.within(PI));
  Color color = anyColor(chance);
  float radius = chance.ratioBetween(1.5f, 9);
  if (chance.odds(0.3f)) {
    Vec high = mix(at, s.eye, chance.between(45, 150) / s.eye.z);
    s.props[s.propCount++] = {high, high + along * chance.between(30, 150), chance.between(1, 2.5f), color};
    return;
  }
  at.z = radius * chance.between(0, 1);
  s.props[s.propCount++] = {at, at + along * (radius < 3 ? chance.between(5, 90) : chance.between(1, 22)), radius, color};
  if (chance.odds(0.4f)) s.props[s.propCount++] = {at, at + Vec{0, 0, chance.between(15, 45)}, chance.between(1, 4), anyColor(chance)};
}

// A training patch, `sizePx` square, from anywhere on or around a board. With a `page`, it is printed all over.
// With a `lean`, the tangent of the angle from overhead, it is seen from a tripod beyond its bottom edge.
inline void composePatch(Scene& s, uint32_t seed, int sizePx, bool ordinary, bool lamplit, float lean, const float* page) {
  Chance chance(seed);
  s.lamplit = lamplit;
  s.tripod = lean > 0;
  bool lettered = chance.odds(ordinary ? 0.1f : 0.16f);
  s.ordinary = ordinary;
  s.playerCount = s.propCount = s.handParts = 0;
  s.dipMm = 0;
  s.pixelsPerMm = chance.odds(0.8f) ? chance.between(1.1f, 2.3f) : chance.ratioBetween(0.85f, 3.2f);
  float spanMm = sizePx / s.pixelsPerMm, height = chance.between(450, 1500);
  s.eye = bearing(chance.within(PI)) * (height * (chance.odds(ordinary ? 0.95f : 0.8f) ? chance.between(0, 0.55f) : chance.between(0.3f, 1.1f))) + Vec{0, 0, height};
  if (s.tripod) s.eye = Vec{0, lean, 1} * (0.75f * height);
  s.print = randomPrint(chance);
  if (ordinary) makePlain(s.print, chance);
  s.printTurn = chance.odds(0.6f) ? PI / 2 * chance.below(4) + 0.06f * chance.bell() : chance.within(PI);
  if (s.tripod) s.printTurn += 0.25f * chance.bell();
  s.printShift = {chance.within(s.print.length / 2 + s.print.endZone), chance.within(s.print.width / 2 + 15), 0};
  if (chance.odds(0.5f)) s.printShift = s.printShift * 0.7f;
  while (s.print.logoCount < MOST_LOGOS && chance.odds(ordinary ? 0.12f : 0.27f)) {
    addLogo(s.print, s.printShift.x + chance.within(spanMm / 2), s.printShift.y + chance.within(spanMm / 2), chance);
  }
  if (s.print.logoCount > 0 && chance.odds(0.4f)) s.print.photo.paint(chance);
  if (lettered) addBanner(s.print, s.printShift.x + chance.within(spanMm / 3), s.printShift.y + chance.within(spanMm / 3), chance);
  if (page) addType(s.print, page, chance);
  light(s, spanMm, chance);
  if (lamplit) lightByOneLamp(s, chance);
  int count = (int)clamp(spanMm * spanMm / 1300 * chance.between(0.25f, 1) * (page ? 0.2f : lettered ? 0.5f : 1) + 2, 2, 19);
  float travelMm = chance.odds(0.25f) ? 0 : chance.ratioBetween(1, 9);
  if (travelMm > 0 && chance.odds(ordinary ? 0.65f : 0.45f)) s.denoiseShare = chance.between(0.3f, 0.8f), s.denoiseLevels = chance.ratioBetween(2.5f, 12);
  Squads squads = {count, spanMm / 2 - 18, spanMm / 2 - 18, chance.between(0.3f, 1), chance.odds(0.5f) ? 0.7f : 0, ordinary ? 0.03f : 0.06f, travelMm};
  if (s.tripod) squads.green = 0.7f;
  if (s.tripod && count > 5 && chance.odds(0.45f)) {
    squads.spots = lineUp({chance.within(spanMm / 5), chance.within(10), 0}, -s.printTurn, fminf(count / 2, spanMm / 30), 0, 0, chance);
  }
  addPlayers(s, squads, chance);
  while (s.playerCount < MOST_PLAYERS && chance.odds(0.2f)) addThing(s, spanMm, chance);
  if (chance.odds(ordinary ? 0.03f : 0.09f)) addHand(s, spanMm, chance);
  while (s.propCount < MOST_PROPS - 1 && chance.odds(0.15f)) addClutter(s, spanMm, chance);
}
