"""Renders whole boards with mixed makes of base and a dip in the middle, which the bench lacks. Needs ffmpeg."""

import argparse
import ctypes
import json
import subprocess
from pathlib import Path

import torch
from torch import Tensor

from scenes import MOST_PLAYERS, generator, pointer
from webcam import degrade

WIDTH, HEIGHT = 1920, 1088
# Far from the seeds of the training patches.
FIRST_SEED = 1 << 29


def write_video(frames: list[tuple[Tensor, Tensor]], crf: int, stem: Path) -> None:
    planes = b"".join(plane.numpy().tobytes() for frame in frames for plane in frame)
    source = ["-f", "rawvideo", "-pix_fmt", "yuv420p", "-s", f"{WIDTH}x{HEIGHT}", "-r", "30", "-i", "-"]
    subprocess.run(["ffmpeg", "-v", "error", "-y", *source, "-crf", str(crf), f"{stem}.mp4"], input=planes, check=True)


def truth_of(facts: Tensor, count: int) -> dict[str, object]:
    values = [round(value, 3) for value in facts.tolist()]
    return {
        "board": dict(zip(["fieldLengthMm", "fieldWidthMm", "endZoneMm", "lineWidthMm"], values, strict=False)),
        "cameraHeightMm": values[4],
        "bases": [
            dict(zip(["x", "y", "heading", "lengthMm", "widthMm"], values[5 * player :], strict=False))
            for player in range(1, count + 1)
        ],
    }


def render_table(number: int, dip_mm: float, stem: Path) -> None:
    picture, facts = torch.empty(1, 3, HEIGHT, WIDTH), torch.empty(5 + 5 * MOST_PLAYERS)
    count = generator().renderTable(
        FIRST_SEED + number, WIDTH, HEIGHT, ctypes.c_float(dip_mm), pointer(picture), pointer(facts)
    )
    torch.manual_seed(number)
    write_video([degrade(picture)], 14, stem)
    stem.with_suffix(".json").write_text(json.dumps({**truth_of(facts, count), "dipMm": dip_mm}) + "\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("numbers", type=int, nargs="+", help="each number is another board")
    parser.add_argument("--dip", type=float, default=6, help="millimeters, at midfield")
    parser.add_argument("--out", type=Path, default=Path(__file__).parents[2] / "fixtures" / "rendered-tables")
    options = parser.parse_args()
    options.out.mkdir(parents=True, exist_ok=True)
    for number in options.numbers:
        render_table(number, options.dip, options.out / f"table-{number}")


if __name__ == "__main__":
    main()
