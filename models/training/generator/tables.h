// Whole boards with known poses, for tests.
#pragma once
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
extern "C" int renderTable(uint32_t seed, int width, int height, float dipMm, float* picture, float* facts) {
  Scene s;
  composeTable(s, seed, width, dipMm);
  render(s, width, height, picture);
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
