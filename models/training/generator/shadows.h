// Soft shadows, drawn flat on the board: one map for each lamp, and one for the light of the whole room.
#pragma once
#include <vector>
#include "scene.h"

// The share of a light that reaches each square millimeter of the board, past figures and past bases.
struct Shadows {
  struct Cell {
    float pastFigures = 1, pastBases = 1;
  };
  int columns, rows;
  Vec slope;
  float spread, baseSpread, depth;
  std::vector<Cell> cells;

  Shadows(const Scene& s, int width, int height, Vec toward, float spread, float baseSpread, float depth)
      : columns(width / s.pixelsPerMm + 40), rows(height / s.pixelsPerMm + 40), slope(toward * (1 / toward.z)),
        spread(spread), baseSpread(baseSpread), depth(depth), cells(columns * rows) {
    for (int i = 0; i < s.propCount; i++) cast(s.props[i].from, s.props[i].to, s.props[i].radius);
    for (int i = 0; i < s.playerCount; i++) {
      const Player& p = s.players[i];
      for (int index = 0; index < p.partCount; index++) {
        const Capsule& part = p.parts[index];
        if (part.radius > 1.5f * p.kit.figureScale * p.kit.bulk) cast(toBoardPoint(p, part.from), toBoardPoint(p, part.to), part.radius);
      }
      if (p.tilt < 0.5f) cast(p);
    }
  }

  Vec onBoard(Vec p) const { return p - slope * p.z; }

  template <class Paint> void within(Vec a, Vec b, float margin, Paint paint) {
    int left = fmaxf(0, fminf(a.x, b.x) - margin + columns / 2), right = fminf(columns - 1, fmaxf(a.x, b.x) + margin + columns / 2);
    int top = fmaxf(0, fminf(a.y, b.y) - margin + rows / 2), bottom = fminf(rows - 1, fmaxf(a.y, b.y) + margin + rows / 2);
    for (int row = top; row <= bottom; row++) {
      for (int column = left; column <= right; column++) paint(Vec{float(column - columns / 2), float(row - rows / 2), 0}, cells[row * columns + column]);
    }
  }

  void cast(Vec from, Vec to, float radius) {
    float soft = 0.5f + fminf(spread * (from.z + to.z) / 2, 25), strength = depth * fminf(1, 1.2f * radius / soft);
    Vec a = onBoard(from), b = onBoard(to);
    within(a, b, radius + soft, [&](Vec p, Cell& cell) {
      cell.pastFigures *= 1 - strength * clamp(0.5f + (radius - length(p - nearestOnSegment(p, a, b))) / (2 * soft), 0, 1);
    });
  }

  void cast(const Player& player) {
    const Make& m = player.make;
    float soft = 0.4f + baseSpread * m.height, strength = depth * (0.3f + 0.7f * player.kit.base.opacity);
    Vec shift = toOwnDirection(player, {slope.x * m.height, slope.y * m.height, 0});
    Vec center = onBoard({player.x, player.y, m.height / 2});
    within(center, center, length(m.length, m.width) / 2 + soft + length(shift) / 2, [&](Vec p, Cell& cell) {
      Vec own = toOwnDirection(player, p - player.origin);
      float outside = toWall(m, {own.x + shift.x, own.y + shift.y, m.height}) + 0.3f * m.bevel;
      for (float level : {m.clearance / m.height, m.skirtTop / m.height}) outside = fminf(outside, toOutline(m, own.x + shift.x * level, own.y + shift.y * level));
      cell.pastBases *= 1 - strength * clamp(0.5f - outside / (2 * soft), 0, 1);
    });
  }

  // `figures` and `bases` say how much each kind of shadow can fall on the point.
  float at(Vec point, float figures, float bases) const {
    Vec p = onBoard(point);
    float x = clamp(p.x + columns / 2, 0, columns - 1.01f), y = clamp(p.y + rows / 2, 0, rows - 1.01f);
    const Cell* cell = &cells[int(y) * columns + int(x)];
    float u = x - int(x), v = y - int(y);
    auto blend = [&](float Cell::*field) {
      return (cell[0].*field * (1 - u) + cell[1].*field * u) * (1 - v) + (cell[columns].*field * (1 - u) + cell[columns + 1].*field * u) * v;
    };
    return (1 - figures * (1 - blend(&Cell::pastFigures))) * (1 - bases * (1 - blend(&Cell::pastBases)));
  }
};
