"""Roughly where are the bases in a small plan view of the board? src/vision/find/ samples the board in the same way."""

import math
from collections.abc import Iterator

import torch
from torch import Tensor
from torch.nn import functional

from chance import between, ratio_between
from networks import Network
from scenes import Field, Pool, lifted
from windows import Windows, mirrors, random_coloring, recolor, sample_nearest

BASE_LENGTH_PX = 16
CELL_PX = 4
BATCH = 24
OUTPUTS = ["center", "shiftX", "shiftY", "axisCos", "axisSin"]


class FinderTask:
    def __init__(self) -> None:
        self.size = (80, 80)
        # Each cell of the last layer answers for two by two cells of the result, which spares an upsampling.
        self.network = Network([(16, 2), (24, 2), (24, 1), (48, 2), (48, 1), (48, 1)], [64, 4 * len(OUTPUTS)])
        self.facts: dict[str, object] = {"baseLengthPx": BASE_LENGTH_PX, "outputs": OUTPUTS}

    def predict(self, pool: Pool, count: int) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        """For each cell: the answer, the right answer, the distance to the nearest base, and whether it counts."""
        patch = torch.randint(len(pool.labels), (count,))
        players = pool.labels[patch]
        unit_px = 30 * players[:, 0, Field.PIXELS_PER_MM] / BASE_LENGTH_PX * ratio_between(count, 0.8, 1.25)
        x, y, heading = between(count, -40, 40), between(count, -40, 40), between(count, -math.pi, math.pi)
        windows = Windows(patch, x, y, heading, unit_px, unit_px * ratio_between(count, 0.93, 1.07), mirrors(count))
        side = self.size[0]
        luma = functional.avg_pool2d(sample_nearest(pool.luma, windows, 2 * side, 0.5), 2)
        chroma = sample_nearest(pool.chroma, windows, side, 1)
        pictures = recolor(torch.cat([luma, 2 * chroma - 128], 1), random_coloring(count)) / 64
        cells = side // CELL_PX
        answer = self.network(pictures).view(count, cells // 2, cells // 2, 2, 2, -1).transpose(2, 3)

        u, v = windows.locate(*lifted(players, players[..., Field.HEIGHT]))
        middles = (torch.arange(cells) - (cells - 1) / 2) * CELL_PX
        shift_x = u[:, None] - middles.repeat(cells)[:, None]
        shift_y = v[:, None] - middles.repeat_interleave(cells)[:, None]
        unseen = (players[..., Field.EXISTS] == 0) | (players[..., Field.COVERED] > 0.55)
        apart, nearest = (torch.hypot(shift_x, shift_y) + 1e3 * unseen[:, None]).min(2)
        axis = 2 * ((players[..., Field.HEADING] - heading[:, None]) * windows.mirror[:, None]).gather(1, nearest)
        shifts = [shift.gather(2, nearest[..., None])[..., 0] / CELL_PX for shift in (shift_x, shift_y)]
        truth = torch.stack(
            [(1.3 * (-0.5 * (apart / 2.4) ** 2).exp()).clamp(max=1), *shifts, axis.cos(), axis.sin()], 2
        )
        inside = windows.grid(cells, cells, CELL_PX, CELL_PX).abs().amax(-1).flatten(1) < 0.92
        return answer.reshape(count, cells * cells, -1), truth, apart, inside

    def losses(self, pool: Pool) -> Iterator[Tensor]:
        while True:
            answer, truth, apart, inside = self.predict(pool, BATCH)
            center = functional.binary_cross_entropy_with_logits(answer[..., 0], truth[..., 0], reduction="none")
            details = (answer[..., 1:] - truth[..., 1:]).abs().sum(2) * (apart < 4.5)
            yield ((2 * center + 0.5 * details) * inside).sum() / (4 * BATCH)

    def evaluate(self, pool: Pool) -> dict[str, float]:
        answer, _, apart, inside = self.predict(pool, 1024)
        claimed, central = inside & (answer[..., 0] > -1), inside & (apart < 2)
        figures = {"found": claimed[central].float().mean(), "claimsRight": (apart[claimed] < 6).float().mean()}
        return {name: round(value.item(), 4) for name, value in figures.items()}
