"""Given a crop around a guess, where exactly is the base? src/vision/pose/ cuts its crops in the same way."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn import functional

from chance import between, odds, ratio_between
from networks import Network
from scenes import Field, Pool, lifted
from windows import Windows, crop_layouts, cut_crops, mirrors

# Lengths are in units that make the guessed base 30 by 20: about a millimeter each.
LENGTH, WIDTH = 30, 20
CROP_PX, BASE_PX = (40, 56), (27, 40)
STAGES = [(16, 2), (32, 2), (32, 1), (48, 2), (48, 1), (64, 2), (64, 1)]
# The radii are those at the crop's two ends, whichever is the base's front.
MEASURES = ["along", "across", "turn", "length", "width", "aheadRadius", "behindRadius"]
# Where a figure hides one end of a base, its center lies half a length from the other. A pull says how far the
# center moves for each unit that the true size differs from the measured one, so that a known size can be used.
PULLS = ["alongPull", "acrossPull"]
FLAGS = ["present", "backward", "fallen", "covered"]
OUTPUTS = [*MEASURES, *(f"{name}LogError" for name in MEASURES), *PULLS, *FLAGS]
HINTS = ["leanAlong", "leanAcross", "sideAlong", "sideAcross"]
TURN_UNIT = math.radians(3)
RADIUS_UNIT = 3
FALLEN_TILT = math.radians(20)
BATCH = 256
BATCHES_AT_ONCE = 16


class Examples(NamedTuple):
    patch: Tensor
    layouts: Tensor
    hints: Tensor
    measures: Tensor
    flags: Tensor
    clear_cut: Tensor
    near_guess: Tensor


def guesses(pool: Pool, count: int) -> tuple[Windows, Tensor, Tensor]:
    """Windows around bases, off by as much as a tracker or a detector may be, and some on nothing at all.

    Returns them with the height at which each is taken to lie, and whether it started close.
    """
    patch, player = pool.targets[torch.randint(len(pool.targets), (count,))].unbind(1)
    decoy, place = odds(count, 0.11 if pool.tripod else 0.07), pool.decoys[torch.randint(len(pool.decoys), (count,))]
    patch = torch.where(decoy, place[:, 0].long(), patch)
    target = pool.labels[patch, player * ~decoy]
    kind = torch.rand(count)
    spread = torch.where(kind < 0.56, 0.9, torch.where(kind < 0.82, 2.0, torch.where(kind < 0.91, 4.0, 14.0)))
    unit_px, heading = target[:, Field.LENGTH] / LENGTH, target[:, Field.HEADING]
    # From the side, a wrong height moves the whole top of a base, so the model must learn to go by its foot.
    height_px = target[:, Field.HEIGHT] * ((0.16 if pool.tripod else 0.09) * torch.randn(count)).exp()
    u, v = torch.randn(2, count) * spread * unit_px
    x, y = lifted(target, height_px)
    if pool.tripod:
        # A figure's body can pass for that of another player, who stands behind him.
        on_figure = odds(count, 0.08)
        x, y = lifted(target, height_px + on_figure * between(count, 0.4, 1.2) * target[:, Field.LENGTH])
        kind = torch.where(on_figure, 1, kind)
    x, y = x + heading.cos() * u - heading.sin() * 0.8 * v, y + heading.sin() * u + heading.cos() * 0.8 * v
    turn = torch.randn(count) * spread * math.radians(3) + math.pi * odds(count, 0.5)
    turn = turn + between(count, -2, 2) * odds(count, 0.04)
    stray = odds(count, 0.02)
    x, y = (torch.where(stray, between(count, -110, 110), value) for value in (x, y))
    x, y = (torch.where(decoy, place[:, 1 + axis] + between(count, -14, 14), at) for axis, at in enumerate((x, y)))
    # The guessed size is always well off, or the model would learn to repeat it.
    size_spread = torch.where(odds(count, 0.88), 0.045, 0.12)
    length, width = ((torch.randn(2, count) * 0.85 + torch.randn(count) * 0.5) * size_spread).exp()
    across_px = target[:, Field.WIDTH] / WIDTH * width
    windows = Windows(patch, x, y, heading + turn, unit_px * length, across_px, mirrors(count))
    return windows, height_px, (kind < 0.56) & ~stray & ~decoy


def examples(pool: Pool, count: int) -> Examples:
    windows, height_px, near_guess = guesses(pool, count)
    players, rows = pool.labels[windows.patch], torch.arange(count)
    all_u, all_v = windows.locate(*lifted(players, height_px[:, None]))
    apart, nearest = (torch.hypot(all_u, 1.3 * all_v) + 1e3 * (1 - players[..., Field.EXISTS])).min(1)
    base = players[rows, nearest]
    turn = (base[:, Field.HEADING] - windows.heading) * windows.mirror
    axis_turn, backward = torch.remainder(turn + math.pi / 2, math.pi) - math.pi / 2, turn.cos() < 0
    covered, tilt = base[:, Field.COVERED], base[:, Field.TILT]
    in_reach = (apart < 9) & (axis_turn.abs() < math.radians(32)) & (covered < 0.45)
    out_of_reach = (apart > 12) | (axis_turn.abs() > math.radians(48)) | (covered > 0.7)

    lean = torch.cat(windows.turn(base[:, Field.LEAN_X, None], base[:, Field.LEAN_Y, None]), 1)
    lean = lean * ratio_between(count, 0.96, 1.04)[:, None] + 0.008 * torch.randn(count, 2)
    radii = base[:, Field.FRONT_RADIUS : Field.BACK_RADIUS + 1] / windows.across_px[:, None] / RADIUS_UNIT
    measures = [
        all_u[rows, nearest],
        all_v[rows, nearest],
        axis_turn / TURN_UNIT,
        base[:, Field.LENGTH] / windows.along_px - LENGTH,
        base[:, Field.WIDTH] / windows.across_px - WIDTH,
        *torch.where(backward[:, None], radii.flip(1), radii).unbind(1),
    ]
    return Examples(
        patch=windows.patch,
        layouts=crop_layouts(windows, WIDTH / BASE_PX[0], LENGTH / BASE_PX[1]),
        hints=torch.cat([3 * lean, 0.6 * lean * (height_px / windows.along_px)[:, None]], 1),
        measures=torch.stack(measures, 1),
        flags=torch.stack([in_reach, backward, tilt > FALLEN_TILT, covered > 0.15], 1).float(),
        clear_cut=in_reach | out_of_reach,
        near_guess=near_guess & in_reach & (tilt < 0.1) & (covered == 0),
    )


def read(answer: Tensor, truth: Tensor) -> tuple[Tensor, Tensor, Tensor]:
    """The errors of the measures, the center's given the true size; their stated logarithms; and the flags."""
    measures, log_error, pulls, flags = answer.split([len(MEASURES), len(MEASURES), len(PULLS), len(FLAGS)], 1)
    errors = measures - truth
    errors = errors - functional.pad(0.5 * pulls.tanh() * errors[:, 3:5], (0, len(MEASURES) - len(PULLS)))
    return errors.abs(), log_error.clamp(-4, 3), flags


def loss(answer: Tensor, batch: Examples) -> Tensor:
    errors, log_error, flags = read(answer, batch.measures)
    measurable, fallen = batch.flags[:, 0], batch.flags[:, 2]
    upright = measurable * (1 - 0.85 * fallen)
    # The plain likelihood gives up on hard crops, and those are the ones that lose a call.
    attention = (log_error.detach().exp() / 0.15).clamp(max=5) ** 0.3
    worth = upright[:, None] * torch.tensor([1, 1, 0.8, 0.9, 0.9, 0.3, 0.3])
    laplace = (errors / log_error.exp() + log_error) * attention * worth
    flag_worth = torch.stack([batch.clear_cut * (4 - 2.5 * measurable), upright, 2.5 * measurable, batch.clear_cut], 1)
    flag_loss = functional.binary_cross_entropy_with_logits(flags, batch.flags, flag_worth, reduction="sum")
    total: Tensor = (laplace.sum() + flag_loss) / len(answer)
    return total


class PoseTask:
    def __init__(self) -> None:
        self.size = CROP_PX
        self.network = Network(STAGES, [128, 128, len(OUTPUTS)], CROP_PX, len(HINTS))
        self.facts: dict[str, object] = {
            "crop": {"height": CROP_PX[0], "width": CROP_PX[1], "baseWidth": BASE_PX[0], "baseLength": BASE_PX[1]},
            "hints": HINTS,
            "outputs": OUTPUTS,
        }

    def answer(self, pool: Pool, batch: Examples) -> Tensor:
        answer: Tensor = self.network(cut_crops(pool, batch.patch, batch.layouts, *CROP_PX), batch.hints)
        return answer

    def losses(self, pool: Pool) -> Iterator[Tensor]:
        while True:
            for parts in zip(*(part.split(BATCH) for part in examples(pool, BATCH * BATCHES_AT_ONCE)), strict=True):
                batch = Examples(*parts)
                yield loss(self.answer(pool, batch), batch)

    def evaluate(self, pool: Pool) -> dict[str, float]:
        batch = examples(pool, 4096)
        errors, log_error, flags = read(self.answer(pool, batch), batch.measures)
        right, usual = ((flags > 0) == (batch.flags > 0)).float(), batch.near_guess
        center = errors[usual, :2].norm(dim=1)
        figures = {
            "centerMedian": center.median(),
            "centerP95": center.quantile(0.95),
            "turnDegreesMedian": 3 * errors[usual, 2].median(),
            "sizeMedian": errors[usual, 3:5].median(),
            "radiusMedian": RADIUS_UNIT * errors[usual, 5:].median(),
            "withinTwoSigma": (errors < 2 * math.sqrt(2) * log_error.exp())[usual, :5].float().mean(),
            "presentRight": right[batch.clear_cut, 0].mean(),
            "frontRight": right[usual, 1].mean(),
            "fallenRight": right[batch.flags[:, 0] > 0, 2].mean(),
        }
        return {name: round(value.item(), 4) for name, value in figures.items()}
