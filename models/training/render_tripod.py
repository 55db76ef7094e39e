"""Renders green bases in formation on green turf, from a tripod 35 to 46 degrees from overhead. Needs ffmpeg."""

import argparse
import json
import math
from pathlib import Path
from random import Random

import torch
from torch import Tensor
from torch.nn import functional

from render_tables import HEIGHT, WIDTH, truth_of, write_video
from scenes import MOST_PLAYERS, generator, pointer
from webcam import degrade

# Far from the seeds of the training patches.
FIRST_SEED = 5 << 27
PLAN_WIDTH, PLAN_HEIGHT = 2080, 1120
# Lengths are in field lengths. This one is as in the generator's composeFormation.
PLAN_SPAN = 1.45
HALF_BOARD = (0.62, 0.29)
STILL_FRAMES = 4


def tripod_eye(chance: Random) -> Tensor:
    """Beside the board, or one time in four behind an end zone."""
    tilt = math.radians(chance.uniform(35, 46))
    bearing = chance.uniform(-0.25, 0.25) if chance.random() < 0.25 else math.pi / 2 + chance.uniform(-0.5, 0.5)
    height = chance.uniform(0.85, 1.3)
    return height * torch.tensor([math.tan(tilt) * math.cos(bearing), math.tan(tilt) * math.sin(bearing), 1])


def sight_lines(eye: Tensor) -> Tensor:
    """Where each pixel lands in the plan view, for a lens that just takes in the board."""
    ahead = functional.normalize(-eye, dim=0)
    right = functional.normalize(torch.stack([eye[1], -eye[0], torch.tensor(0.0)]), dim=0)
    axes = torch.stack([right, torch.linalg.cross(right, ahead), ahead])
    axes[1] *= -axes[1, 2].sign()
    corners = torch.tensor([[x * HALF_BOARD[0], y * HALF_BOARD[1], 0] for x in (-1, 1) for y in (-1, 1)])
    seen = (corners - eye) @ axes.T
    least, most = (seen[:, :2] / seen[:, 2:]).aminmax(dim=0)
    size = torch.tensor([WIDTH, HEIGHT])
    pixels = torch.stack(torch.meshgrid(torch.arange(WIDTH), torch.arange(HEIGHT), indexing="xy"), -1)
    on_lens = (least + most) / 2 + (pixels - size / 2) * ((most - least) / size).max()
    rays = functional.pad(on_lens, (0, 1), value=1) @ axes
    landed = eye[:2] - rays[..., :2] * eye[2] / rays[..., 2:]
    return (landed / torch.tensor([1, PLAN_HEIGHT / PLAN_WIDTH]) * 2 / PLAN_SPAN)[None]


def render_play(number: int, moving_frames: int, stem: Path) -> None:
    """The truth's `bases` are those of the first frame, and `later` has them for each frame after it."""
    eye = tripod_eye(Random(number))
    grid = sight_lines(eye)
    plan, facts = torch.empty(1, 3, PLAN_HEIGHT, PLAN_WIDTH), torch.empty(5 + 5 * MOST_PLAYERS)
    frames, truths = [], []
    for run in range(moving_frames + 1):
        view = (PLAN_WIDTH, PLAN_HEIGHT, pointer(eye))
        count = generator().renderFormation(FIRST_SEED + number, *view, run, pointer(plan), pointer(facts))
        torch.manual_seed(number)
        picture = functional.grid_sample(plan, grid, padding_mode="border", align_corners=False)
        repeats = STILL_FRAMES if run == 0 and moving_frames else 1
        frames += [degrade(picture, ordinary=True)] * repeats
        truths += [truth_of(facts, count)] * repeats
    write_video(frames, 18, stem)
    later = [truth["bases"] for truth in truths[1:]]
    stem.with_suffix(".json").write_text(json.dumps({**truths[0], "later": later}) + "\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("numbers", type=int, nargs="+", help="each number is another table")
    parser.add_argument("--frames", type=int, default=0, help="for which the board runs, at 30 a second")
    parser.add_argument("--out", type=Path, required=True)
    options = parser.parse_args()
    options.out.mkdir(parents=True, exist_ok=True)
    for number in options.numbers:
        render_play(number, options.frames, options.out / f"tripod-{number}")


if __name__ == "__main__":
    main()
