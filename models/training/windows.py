"""Cuts turned, scaled and sometimes mirrored windows from the pool's patches."""

import ctypes
from dataclasses import dataclass

import torch
from torch import Tensor

from chance import between, odds, per_picture, ratio_between
from scenes import PATCH_PX, Pool, generator, pointer


@dataclass
class Windows:
    """A window's unit is `along_px` patch pixels long and `across_px` wide."""

    patch: Tensor
    x: Tensor
    y: Tensor
    heading: Tensor
    along_px: Tensor
    across_px: Tensor
    mirror: Tensor

    def turn(self, x: Tensor, y: Tensor) -> tuple[Tensor, Tensor]:
        """Vectors of the patch, a row for each window, on the window's axes."""
        cos, sin = self.heading.cos()[:, None], self.heading.sin()[:, None]
        return cos * x + sin * y, (cos * y - sin * x) * self.mirror[:, None]

    def locate(self, x: Tensor, y: Tensor) -> tuple[Tensor, Tensor]:
        u, v = self.turn(x - self.x[:, None], y - self.y[:, None])
        return u / self.along_px[:, None], v / self.across_px[:, None]

    def grid(self, height: int, width: int, step_v: float, step_u: float) -> Tensor:
        """Where each sample lies in the patch, from -1 to 1."""
        u = (torch.arange(width) - (width - 1) / 2)[:, None] * step_u * per_picture(self.along_px)
        v = (
            (torch.arange(height) - (height - 1) / 2)[:, None, None]
            * step_v
            * per_picture(self.across_px * self.mirror)
        )
        cos, sin = per_picture(self.heading.cos()), per_picture(self.heading.sin())
        x, y = per_picture(self.x) + cos * u - sin * v, per_picture(self.y) + sin * u + cos * v
        return torch.cat([x, y], -1) / (PATCH_PX / 2)


def mirrors(count: int) -> Tensor:
    return 1 - 2 * odds(count, 0.5).float()


def sample_nearest(planes: Tensor, windows: Windows, side: int, step: float) -> Tensor:
    count, (channels, size) = len(windows.x), planes.shape[1:3]
    samples, layouts = torch.empty(count, channels, side, side), crop_layouts(windows, step, step)
    patches = (pointer(planes), channels, size, ctypes.c_float(size / PATCH_PX), pointer(windows.patch))
    generator().samplePatches(*patches, pointer(layouts), count, side, pointer(samples))
    return samples


def crop_layouts(windows: Windows, step_v: float, step_u: float) -> Tensor:
    """A row for each window, as the generator's Crop, with a coloring and a grain of its own."""
    count, cos, sin = len(windows.x), windows.heading.cos(), windows.heading.sin()
    along, across = step_u * windows.along_px, step_v * windows.across_px * windows.mirror
    places = [windows.x, windows.y, cos * along, sin * along, -sin * across, cos * across, between(count, 0, 3)]
    return torch.cat([torch.stack(places, 1), random_coloring(count).flatten(1)], 1)


def cut_crops(pool: Pool, patch: Tensor, layouts: Tensor, height: int, width: int) -> Tensor:
    crops = torch.empty(len(patch), height, width, 3)
    chosen = (PATCH_PX, pointer(patch), pointer(layouts), len(patch))
    generator().cutCrops(pointer(pool.luma), pointer(pool.chroma), *chosen, height, width, pointer(crops))
    return crops.permute(0, 3, 1, 2)


def random_coloring(count: int) -> Tensor:
    """A matrix on Y, Cb and Cr for each sample, so that a patch never looks the same twice."""
    hue = torch.randn(count) * torch.where(odds(count, 0.15), 2.0, 0.12)
    saturation, zero = ratio_between(count, 0.8, 1.2), torch.zeros(count)
    cos, sin = saturation * hue.cos(), saturation * hue.sin()
    matrix = torch.stack([zero + 1, zero, zero, zero, cos, -sin, zero, sin, cos], 1).view(count, 3, 3)
    return (matrix + 0.03 * torch.randn(count, 3, 3)) * ratio_between(count, 0.85, 1.15)[:, None, None]


def recolor(pictures: Tensor, coloring: Tensor) -> Tensor:
    """Returns the channels centered on zero."""
    return (coloring @ (pictures.flatten(2) - 128)).view(pictures.shape)
