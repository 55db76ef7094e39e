"""Renders one base, alone on the board, in two dashes. A hand carries it back between them. Needs ffmpeg."""

import argparse
import math
from dataclasses import dataclass
from pathlib import Path
from random import Random

import torch

from render_table_check import HEIGHT, WIDTH, filmed, write_clip
from scenes import generator, pointer

# Far from the seeds of the training patches.
FIRST_SEED = 7 << 27
RATE = 30
SPIN_UP_SECONDS = 0.15
SHAKE_MM, SHAKE_DEGREES = 0.15, 0.6

Pose = tuple[float, float, float]


@dataclass
class Dash:
    start: Pose
    mm_per_second: float
    degrees_per_mm: float
    seconds: float


DASHES = [Dash((-250, -70, 0), 120, 0.06, 2.1), Dash((-243, -62, 0.06), 190, -0.03, 1.9)]


def poses_of(dash: Dash, chance: Random) -> list[Pose]:
    """Along an arc from rest, shaken by the board."""
    x, y, heading = dash.start
    bend = math.radians(dash.degrees_per_mm)
    poses = [dash.start]
    for frame in range(1, round(dash.seconds * RATE) + 1):
        time = frame / RATE
        powered = time**2 / SPIN_UP_SECONDS / 2 if time < SPIN_UP_SECONDS else time - SPIN_UP_SECONDS / 2
        course = heading + bend * dash.mm_per_second * powered
        poses.append(
            (
                x + (math.sin(course) - math.sin(heading)) / bend + chance.gauss(0, SHAKE_MM),
                y - (math.cos(course) - math.cos(heading)) / bend + chance.gauss(0, SHAKE_MM),
                course + math.radians(chance.gauss(0, SHAKE_DEGREES)),
            )
        )
    return poses


def render_frame(number: int, poses: list[Pose], before: list[Pose], hand: bool = False) -> tuple[bytes, list[float]]:
    """The frame's planes, and the field's sizes."""
    runners = [[*now, now[0] - was[0], now[1] - was[1]] for now, was in zip(poses, before, strict=True)]
    picture, facts, given = torch.empty(1, 3, HEIGHT, WIDTH), torch.empty(4), torch.tensor(runners, dtype=torch.float32)
    scene = (FIRST_SEED + number, WIDTH, HEIGHT, pointer(given), len(runners), int(hand))
    generator().renderRunners(*scene, pointer(picture), pointer(facts))
    return filmed(picture, number), facts.tolist()


def render_dashes(number: int, stem: Path) -> None:
    """A test holds the frames in which nothing moves: each dash's first and last, and the hand at either end."""
    frames: list[tuple[bytes, list[float]]] = []
    truths = []
    chance = Random(number)
    for dash in DASHES:
        poses = poses_of(dash, chance)
        if frames:
            frames.append(render_frame(number, poses[:1], poses[:1], hand=True))
        first = len(frames)
        frames += [render_frame(number, [now], [was]) for now, was in zip(poses, [poses[0], *poses], strict=False)]
        frames += [render_frame(number, poses[-1:], poses[-1:], hand) for hand in (False, True)]
        truths.append(
            {
                "firstFrame": first,
                "lastFrame": len(frames) - 2,
                "mmPerSecond": dash.mm_per_second,
                "degreesPerMm": dash.degrees_per_mm,
            }
        )
    write_clip(frames, RATE, {"spinUpSeconds": SPIN_UP_SECONDS, "dashes": truths}, stem)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("number", type=int, help="each number is another table")
    parser.add_argument("--out", type=Path, default=Path(__file__).parents[2] / "fixtures" / "combine")
    options = parser.parse_args()
    options.out.mkdir(parents=True, exist_ok=True)
    render_dashes(options.number, options.out / f"one-base-{options.number}")


if __name__ == "__main__":
    main()
