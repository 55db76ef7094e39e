"""Renders a coach's check of a table as a short video: a frame for each thing that the camera sees. Needs ffmpeg."""

import argparse
import json
import subprocess
from pathlib import Path

import torch
from torch.nn import functional

from scenes import generator, pointer
from webcam import blur

WIDTH, HEIGHT = 1600, 900
# Far from the seeds of the training patches.
FIRST_SEED = 3 << 28
CARD_MM = 0.76
LENS_BLUR_PX = 0.7
# As the app asks for them: x and y in field lengths and widths, then both headings in quarter turns.
PLACES = [(0, 0, 0, 2), (-0.42, -0.1, 1, 1), (0.42, -0.35, 0, 1), (-0.42, 0.35, 0, 2), (0.15, 0.35, 1, 1)]
APART_MM = 40


def filmed(picture: torch.Tensor, number: int) -> bytes:
    """No noise, and the same lens each time, so that the board costs the video nothing after its first frame."""
    torch.manual_seed(number)
    picture = blur(picture, torch.tensor([LENS_BLUR_PX]))
    planes = [picture[:, :1], functional.avg_pool2d(picture[:, 1:], 2)]
    return b"".join(plane.round().clamp(0, 255).byte().numpy().tobytes() for plane in planes)


def write_clip(frames: list[tuple[bytes, list[float]]], rate: int, truth: dict[str, object], stem: Path) -> None:
    """The video, and beside it the truth with the field's sizes."""
    source = ["-f", "rawvideo", "-pix_fmt", "yuv420p", "-s", f"{WIDTH}x{HEIGHT}", "-r", str(rate), "-i", "-"]
    coding = ["-crf", "20", "-preset", "slow", "-colorspace", "bt709"]
    video = b"".join(planes for planes, _ in frames)
    subprocess.run(["ffmpeg", "-v", "error", "-y", *source, *coding, f"{stem}.mp4"], input=video, check=True)
    sizes = [round(size, 2) for size in frames[0][1]]
    board = dict(zip(["fieldLengthMm", "fieldWidthMm", "endZoneMm", "lineWidthMm"], sizes, strict=True))
    stem.with_suffix(".json").write_text(json.dumps({"board": board, **truth}) + "\n")


def render_frame(number: int, pair: list[float]) -> tuple[bytes, list[float]]:
    """The frame's planes, and the field's sizes."""
    picture, facts, given = torch.empty(1, 3, HEIGHT, WIDTH), torch.empty(4), torch.tensor(pair, dtype=torch.float32)
    generator().renderCheck(FIRST_SEED + number, WIDTH, HEIGHT, pointer(given), pointer(picture), pointer(facts))
    return filmed(picture, number), facts.tolist()


def render_check(number: int, stem: Path) -> None:
    """The first frame has the two apart. Each reading then has a frame with a hand, and one without."""
    pairs: list[list[float]] = [[*PLACES[0], APART_MM, 0]]
    pairs += [[*place, gap_mm, hand] for place in PLACES for gap_mm in (0, CARD_MM) for hand in (1, 0)]
    shown = [{"gapMm": gap_mm, "hand": bool(hand)} for *_, gap_mm, hand in pairs]
    write_clip([render_frame(number, pair) for pair in pairs], 10, {"frames": shown}, stem)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("number", type=int, help="each number is another table")
    parser.add_argument("--out", type=Path, default=Path(__file__).parents[2] / "fixtures" / "table-check")
    options = parser.parse_args()
    options.out.mkdir(parents=True, exist_ok=True)
    render_check(options.number, options.out / f"table-{options.number}")


if __name__ == "__main__":
    main()
