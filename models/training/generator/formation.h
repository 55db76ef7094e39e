// Where players line up for a snap. From a tripod, each lineman stands behind the next one's figure.
#pragma once
#include <vector>
#include "numeric.h"

struct Spot {
  Vec at;
  float heading;
};

// The teams take turns in the list, linemen first. The offense faces `attack`.
inline std::vector<Spot> lineUp(Vec ball, float attack, int linemen, int backs, float halfWidth, Chance& chance) {
  std::vector<Spot> spots;
  float pitch[2] = {chance.between(22.5f, 29), chance.between(23, 36)}, neutralZone = chance.ratioBetween(1, 14), stagger = chance.within(12);
  for (int i = 0; i < 2 * (linemen + backs); i++) {
    int team = i % 2, rank = i / 2;
    bool onLine = rank < linemen;
    float depth = onLine ? 16.5f + neutralZone / 2 + chance.between(0, 2) : chance.odds(0.3f) ? 20 : chance.between(50, 150);
    float across = onLine ? (rank - (linemen - 1) / 2.f) * pitch[team] + team * stagger : chance.within(depth > 20 && team == 0 ? 50 : halfWidth);
    spots.push_back({ball + turned({team ? depth : -depth, across, 0}, attack), attack + team * PI + (onLine ? 0.06f : 0.3f) * chance.bell()});
  }
  return spots;
}
