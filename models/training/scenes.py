"""Builds the generator and renders a pool of labelled patches with it."""

import ctypes
import subprocess
import tempfile
from dataclasses import dataclass
from enum import IntEnum
from functools import cache, cached_property
from pathlib import Path
from typing import Literal

import torch
from torch import Tensor
from torch.nn import functional

from chance import between
from lettering import pages
from webcam import degrade, degrade_aslant

PATCH_PX = 256
MOST_PLAYERS = 22
TRIPOD_LEANS = (0.35, 1.55)
"""Tangents of the angle from overhead. At 45 degrees, the far corners of a board are seen at 57."""

Kind = Literal["varied", "ordinary", "lamplit", "printed"]
"""Any table at all; a plain green one in good light, where the faint edges of green bases can be learned;
the same under one lamp, whose shadows could pass for walls; or one that is covered in type."""


class Field(IntEnum):
    """The columns of a label, as in generator.cpp. Lengths are pixels."""

    EXISTS = 0
    X = 1
    Y = 2
    HEADING = 3
    LENGTH = 4
    WIDTH = 5
    FRONT_RADIUS = 6
    BACK_RADIUS = 7
    HEIGHT = 8
    LEAN_X = 9
    LEAN_Y = 10
    TILT = 11
    COVERED = 12
    PIXELS_PER_MM = 13


def lifted(labels: Tensor, height_px: Tensor) -> tuple[Tensor, Tensor]:
    """Where the points this far above the bases' centers appear."""
    return (
        labels[..., Field.X] + labels[..., Field.LEAN_X] * height_px,
        labels[..., Field.Y] + labels[..., Field.LEAN_Y] * height_px,
    )


@dataclass
class Pool:
    luma: Tensor
    chroma: Tensor
    labels: Tensor
    tripod: bool = False

    @cached_property
    def targets(self) -> Tensor:
        """Rows of (patch, player) for the players that lie well inside their patch."""
        from_middle = self.labels[..., Field.X : Field.Y + 1].abs().amax(-1)
        inside = from_middle + 0.62 * self.labels[..., Field.LENGTH] < PATCH_PX / 2
        return (inside & (self.labels[..., Field.EXISTS] > 0)).nonzero()

    @cached_property
    def decoys(self) -> Tensor:
        """Rows of (patch, x, y) for the busiest places that no player stands on: letters, numerals, logos."""
        middles = (torch.arange(7.0) - 3) * 32
        places = torch.cartesian_prod(middles, middles).flip(1)
        busyness = []
        for luma, labels in zip(self.luma.split(256), self.labels.split(256), strict=True):
            coarse = functional.avg_pool2d(luma[:, :, 16:244, 16:244].float(), 4)
            steps = [coarse.diff(dim=2)[..., :-1].abs(), coarse.diff(dim=3)[:, :, :-1].abs()]
            # The weaker direction, so that a mere yard line does not count.
            edges = torch.minimum(*(functional.avg_pool2d(step, 8) for step in steps))
            # From a tripod the figures lie beside their bases, and would be the busiest places of all.
            for lengths in (0, 0.8) if self.tripod else (0,):
                players = torch.stack(lifted(labels, lengths * labels[..., Field.LENGTH]), 2)
                apart = torch.cdist(places.expand(len(labels), -1, -1), players)
                edges = edges.flatten(1) * (apart > 0.8 * labels[:, None, :, Field.LENGTH]).all(2)
            busyness.append(edges)
        flat = torch.cat(busyness).flatten()
        chosen = flat.topk(len(flat) // 8).indices
        return torch.cat([(chosen // len(places))[:, None], places[chosen % len(places)]], 1)

    def joined(self, other: "Pool", most: int) -> "Pool":
        """With the other's patches, less the oldest of its own where there would be too many."""
        dropped = max(0, len(self.labels) + len(other.labels) - most)
        pairs = [(self.luma, other.luma), (self.chroma, other.chroma), (self.labels, other.labels)]
        luma, chroma, labels = (torch.cat([own[dropped:], theirs]) for own, theirs in pairs)
        return Pool(luma, chroma, labels, other.tripod)


@cache
def generator() -> ctypes.CDLL:
    source = Path(__file__).parent / "generator" / "generator.cpp"
    flags = ["-O3", "-std=c++17", "-march=native", "-ffast-math"]
    with tempfile.TemporaryDirectory() as folder:
        library = f"{folder}/generator.so"
        subprocess.run(["c++", *flags, "-fopenmp", "-fPIC", "-shared", "-o", library, source], check=True)
        return ctypes.CDLL(library)


def pointer(tensor: Tensor) -> ctypes.c_void_p:
    return ctypes.c_void_p(tensor.data_ptr())


def render_pool(first_seed: int, count: int, kind: Kind = "varied", tripod: bool = False) -> Pool:
    ordinary, printed = kind != "varied", pages() if kind == "printed" else torch.empty(0)
    luma = torch.empty(count, 1, PATCH_PX, PATCH_PX, dtype=torch.uint8)
    chroma = torch.empty(count, 2, PATCH_PX // 2, PATCH_PX // 2, dtype=torch.uint8)
    labels = torch.empty(count, MOST_PLAYERS, len(Field))
    for start in range(0, count, 4):
        batch = slice(start, min(start + 4, count))
        pictures = torch.empty(batch.stop - start, 3, PATCH_PX, PATCH_PX)
        lean = between(1, *TRIPOD_LEANS).item() if tripod else 0
        style = (int(ordinary), int(kind == "lamplit"), ctypes.c_float(lean), pointer(printed), len(printed))
        generator().renderPatches(
            first_seed + start, len(pictures), PATCH_PX, *style, pointer(pictures), pointer(labels[batch])
        )
        luma[batch], chroma[batch] = degrade_aslant(pictures, ordinary, lean) if tripod else degrade(pictures, ordinary)
    return Pool(luma, chroma, labels, tripod)
