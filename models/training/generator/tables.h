// Whole boards with known poses, for tests.
#pragma once
#include <algorithm>
#include "render.h"

// A whole board from overhead, with 22 still players of mixed makes and a dip in the middle, for tests.
inline void composeTable(Scene& s, uint32_t seed, int widthPx, float dipMm) {
  Chance chance(seed);
  s.playerCount = s.propCount = s.handParts = 0;
  s.dipMm = dipMm;
  do s.print = randomPrint(chance);
  while (s.print.length < 650 || s.print.length > 1000 || s.print.width > 0.56f * s.print.length || s.print.paint.y < s.print.turf.y + 0.3f);
  addLogo(s.print, 0, 0, chance);
  s.pixelsPerMm = widthPx / (1.3f * s.print.length);
  s.eye = {0, 0, s.print.length * chance.between(0.85f, 1.3f)};
  s.printTurn = chance.within(0.04f);
  s.printShift = {chance.within(15), chance.within(15), 0};
  light(s, s.print.length, chance);
  addPlayers(s, {MOST_PLAYERS, 0.4f * s.print.length, s.print.width / 2 - 55, 0.5f, 0.4f, 0, 0}, chance);
}

// `facts` receives the field's four sizes and the camera's height, then each player's pose and outline on the field.
inline int describeTable(const Scene& s, float* facts) {
  const float sizes[] = {s.print.length, s.print.width, s.print.endZone, s.print.line, s.eye.z};
  for (float size : sizes) *facts++ = size;
  for (int i = 0; i < s.playerCount; i++) {
    const Player& p = s.players[i];
    Vec at = onPrint(s, dipped(s, {p.x, p.y, 0}));
    const float values[] = {at.x, at.y, (p.heading + s.printTurn) * 180 / PI, p.make.length, p.make.width};
    for (float value : values) *facts++ = value;
  }
  return s.playerCount;
}

extern "C" int renderTable(uint32_t seed, int width, int height, float dipMm, float* picture, float* facts) {
  Scene s;
  composeTable(s, seed, width, dipMm);
  render(s, width, height, picture);
  return describeTable(s, facts);
}

// Two teams on green bases, lined up on a plain green board. `eye` is in field lengths.
inline void composeFormation(Scene& s, int widthPx, Vec eye, Chance& chance) {
  s.playerCount = s.propCount = s.handParts = 0;
  s.dipMm = s.printTurn = 0;
  s.printShift = {};
  s.tripod = s.ordinary = s.lamplit = true;
  do s.print = randomPrint(chance);
  while (s.print.length < 600 || s.print.length > 920 || s.print.width > 0.56f * s.print.length || s.print.paint.y < s.print.turf.y + 0.4f ||
         s.print.turf.y < 1.5f * fmaxf(s.print.turf.x, s.print.turf.z));
  makePlain(s.print, chance);
  addLogo(s.print, 0, 0, chance);
  s.pixelsPerMm = widthPx / (1.45f * s.print.length);
  s.eye = eye * s.print.length;
  do light(s, s.print.length, chance);
  while (s.ambient.y < 0.3f || s.glare > 0.02f || s.passingShadow.depth > 0);
  if (chance.odds(0.6f)) lightByOneLamp(s, chance);
  Vec ball = {chance.within(0.22f * s.print.length), chance.within(25), 0};
  float halfWidth = s.print.width / 2 - 45;
  addPlayers(s, {MOST_PLAYERS, 0.3f * s.print.length, halfWidth, 0, 0.4f, 0, 0, lineUp(ball, PI * chance.below(2), 5, 6, halfWidth, chance), 1}, chance);
}

// One frame of a play. Each player drives ahead on a curve of his own, and slides along whoever is in his way.
inline void runBoard(Scene& s, Chance& chance) {
  for (int i = 0; i < s.playerCount; i++) {
    Chance own(s.print.seed + i);
    Player &p = s.players[i], moved = p;
    float stepMm = own.between(1.2f, 2.8f), curve = own.within(0.02f), side = own.sign();
    p.travel = {};
    for (float slide : {0.f, 0.9f * side, -0.9f * side, 1.4f * side, -1.4f * side}) {
      moved.travel = bearing(p.heading + slide + 0.1f * chance.bell()) * (stepMm * cosf(slide));
      moved.x = p.x + moved.travel.x, moved.y = p.y + moved.travel.y, moved.heading = p.heading + curve + 0.02f * slide;
      auto isClear = [&](const Player& other) { return &other == &p || gapAtLeast(other, moved) >= 0; };
      if (!std::all_of(s.players, s.players + s.playerCount, isClear)) continue;
      p = moved;
      break;
    }
    stand(p, chance);
  }
}

// The plan view that a tripod has of a play, after the board has run for so many frames.
extern "C" int renderFormation(uint32_t seed, int width, int height, const Vec* eye, int framesRun, float* picture, float* facts) {
  Scene s;
  Chance chance(seed);
  composeFormation(s, width, *eye, chance);
  for (int frame = 0; frame < framesRun; frame++) runBoard(s, chance);
  render(s, width, height, picture);
  return describeTable(s, facts);
}

// `x` and `y` are in field lengths and widths. The headings are in quarter turns from the direction of the gap.
struct CheckedPair {
  float x, y, firstTurns, secondTurns, gapMm, underHand;
};

// A clear board in good light, straight under the camera.
inline void composeClearTable(Scene& s, int widthPx, Chance& chance) {
  s.playerCount = s.propCount = s.handParts = 0;
  s.dipMm = s.printTurn = 0;
  s.printShift = {};
  do s.print = randomPrint(chance);
  while (s.print.length < 650 || s.print.length > 800 || s.print.width > 0.56f * s.print.length || s.print.paint.y < s.print.turf.y + 0.5f);
  s.print.speckle = s.print.grain = s.print.grass = 0;
  s.pixelsPerMm = widthPx / (1.3f * s.print.length);
  s.eye = {0, 0, 1.2f * s.print.length};
  do light(s, s.print.length, chance);
  while (s.ambient.y < 0.5f || s.glare > 0.02f || s.passingShadow.depth > 0);
}

inline void standAt(Player& p, Vec at, float heading, Chance& chance) {
  p.x = at.x, p.y = at.y, p.heading = heading, p.tilt = 0;
  stand(p, chance);
}

// Stands two players on either side of `middle`, with `gapMm` between them along `direction`.
inline void standPair(Player* two, Vec middle, float direction, const CheckedPair& pair, Chance& chance) {
  two[0].heading = direction + pair.firstTurns * PI / 2;
  two[1].heading = direction + pair.secondTurns * PI / 2;
  standAt(two[0], middle - bearing(direction) * reach(two[0], direction), two[0].heading, chance);
  standAt(two[1], middle + bearing(direction) * (reach(two[1], direction + PI) + pair.gapMm), two[1].heading, chance);
}

inline void reachFor(Scene& s, Vec at, Chance& chance) {
  addHand(s, 0, chance);
  // The second part is the first finger, from its knuckle.
  Vec shift = mix(at, s.eye, s.props[1].from.z / s.eye.z) - s.props[1].from;
  for (int i = 0; i < s.handParts; i++) s.props[i].from = s.props[i].from + shift, s.props[i].to = s.props[i].to + shift;
}

// `facts` receives the field's four sizes. Every call with one seed shows the same table and players.
extern "C" void renderCheck(uint32_t seed, int width, int height, const CheckedPair* pair, float* picture, float* facts) {
  Scene s;
  Chance chance(seed);
  composeClearTable(s, width, chance);
  addPlayers(s, {6, 200, 100, 0, 0, 0, 0}, chance);
  auto onField = [&](float x, float y) { return Vec{x * s.print.length, y * s.print.width, 0}; };
  standPair(s.players, onField(pair->x, pair->y), 0.2f + pair->x, *pair, chance);
  // Two blockers, who touch as well and are not to be read.
  standPair(s.players + 2, onField(0.22f, 0.05f), 0, {0, 0, 0, 2, 0, 0}, chance);
  standAt(s.players[4], onField(-0.18f, -0.22f), 0.4f, chance);
  standAt(s.players[5], onField(-0.17f, 0.2f), 2.5f, chance);
  if (pair->underHand) reachFor(s, onField(pair->x, pair->y), chance);
  render(s, width, height, picture);
  for (float size : {s.print.length, s.print.width, s.print.endZone, s.print.line}) *facts++ = size;
}

// `x` and `y` are in millimeters from midfield, and the steps are those since the frame before.
struct Runner {
  float x, y, heading, stepX, stepY;
};

// A few players with the board to themselves. `facts` receives the field's four sizes. Every call with one seed shows the same table and players.
extern "C" void renderRunners(uint32_t seed, int width, int height, const Runner* runners, int count, int underHand, float* picture, float* facts) {
  Scene s;
  Chance chance(seed);
  composeClearTable(s, width, chance);
  addPlayers(s, {count, 200, 100, 0, 0, 0, 0}, chance);
  for (int i = 0; i < count; i++) {
    standAt(s.players[i], {runners[i].x, runners[i].y, 0}, runners[i].heading, chance);
    s.players[i].travel = {runners[i].stepX, runners[i].stepY, 0};
  }
  if (underHand) reachFor(s, {runners[0].x, runners[0].y, 0}, chance);
  render(s, width, height, picture);
  for (float size : {s.print.length, s.print.width, s.print.endZone, s.print.line}) *facts++ = size;
}
