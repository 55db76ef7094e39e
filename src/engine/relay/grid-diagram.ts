import { z } from 'zod';
import type { GridDiagram } from '../../rules/core';
import { flag, label, team } from '../text/schemas';

const place = z.number().min(-1000).max(1000);
const cell = z.tuple([place, place]);
const point = z.object({ x: place, y: place });

const piece = z.object({
  id: label,
  team,
  badge: z.string().max(3),
  name: z.string().max(400),
  note: label.optional(),
  cell,
  large: flag,
  facing: z.int().min(0).max(5).optional(),
  faulty: flag,
  cautioned: flag,
});

const zone = z.object({
  name: z.string().max(400),
  paint: z.enum(['pitch', 'end', 'goal', 'hazard', 'outside']),
  team: team.optional(),
  cells: z.array(cell).max(4000),
  shift: point.optional(),
});

const marking = z.object({
  paint: z.enum(['faint', 'bold', 'scrimmage', 'to-gain']),
  from: point,
  to: point,
  label: label.optional(),
});

export const gridDiagramSchema: z.ZodType<GridDiagram> = z.object({
  surface: z.literal('grid'),
  shape: z.enum(['square', 'hex']),
  zones: z.array(zone).max(16),
  markings: z.array(marking).max(64),
  pieces: z.array(piece).max(64),
  ball: z.object({ cell, holder: label.optional(), from: cell.optional() }).optional(),
  numbered: z.array(cell).max(16).optional(),
  step: z.object({ length: z.number(), unit: label, longDiagonals: flag }),
});
