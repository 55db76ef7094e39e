"""What a webcam does to a clean picture: blur, noise, denoising, sharpening, halved color and block compression."""

import math

import torch
from torch import Tensor
from torch.nn import functional

from chance import between, odds, per_picture, ratio_between


def blur(pictures: Tensor, sigma_px: Tensor) -> Tensor:
    """A Gaussian blur of its own for each picture, a little different along rows and columns."""
    count, _, height, width = pictures.shape
    reach = math.ceil(3 * sigma_px.max().item())
    padded = functional.pad(pictures, (reach,) * 4, "replicate")
    for axis, size in [(2, height), (3, width)]:
        spread = sigma_px * ratio_between(count, 0.85, 1.18)
        weights = (-0.5 * (torch.arange(-reach, reach + 1)[:, None] / spread) ** 2).softmax(0)
        blurred = torch.zeros_like(padded.narrow(axis, 0, size))
        for shift, weight in enumerate(weights):
            blurred.addcmul_(padded.narrow(axis, shift, size), per_picture(weight))
        padded = blurred
    return padded


def compress(pictures: Tensor, step: Tensor) -> Tensor:
    """Rounds the cosine transform of each 8 by 8 block, dropping faint detail as video codecs do."""
    count, channels, height, width = pictures.shape
    index = torch.arange(8.0)
    basis = torch.cos((index + 0.5) * index[:, None] * math.pi / 8) / 2
    basis[0] /= math.sqrt(2)
    basis = torch.kron(basis, basis)
    blocks = pictures.view(count, channels, height // 8, 8, width // 8, 8).transpose(3, 4)
    levels = blocks.reshape(count, channels, -1, 64) @ basis.T / per_picture(step)
    rounded = levels.sign() * (levels.abs() + 0.33).floor()
    rounded[..., 0] = levels[..., 0]
    restored = rounded * per_picture(step) @ basis
    return restored.view(blocks.shape).transpose(3, 4).reshape(pictures.shape)


def degrade(pictures: Tensor, ordinary: bool = False) -> tuple[Tensor, Tensor]:
    """Takes Y, Cb and Cr at full size. Returns luma and half-size chroma, as bytes.

    An `ordinary` webcam has good light, and has smoothed most of its noise away.
    """
    count = len(pictures)
    pictures = blur(
        pictures,
        torch.where(odds(count, 0.95 if ordinary else 0.85), between(count, 0.3, 1.05), between(count, 1.0, 2.0)),
    )
    grain = blur(torch.randn_like(pictures), between(count, 0.2, 0.8))
    noise = ratio_between(count, 0.3, 3) if ordinary else ratio_between(count, 0.5, 6)
    pictures += grain / grain[:, :, :16].std((1, 2, 3), keepdim=True) * per_picture(noise)
    luma, chroma = pictures[:, :1], pictures[:, 1:]
    detail = luma - blur(luma, between(count, 0.8, 1.9))
    # A denoiser wipes out faint detail, and the sharpener then exaggerates what is left.
    faint = 1 / (1 + (detail / per_picture(ratio_between(count, 1.5, 7))) ** 2) * per_picture(odds(count, 0.4))
    sharpening = per_picture(ratio_between(count, 0.25, 2.2) * odds(count, 0.8))
    luma = luma + detail * (sharpening * (1 - faint) - 0.8 * faint)
    # Cameras and codecs disagree by half a pixel on where a color sample sits.
    shift = per_picture(between(count, 0, 0.5) * odds(count, 0.5))
    chroma = torch.lerp(
        chroma, torch.where(per_picture(odds(count, 0.5)), chroma.roll(1, 3), chroma.roll(-1, 3)), shift
    )
    chroma = functional.avg_pool2d(blur(chroma, ratio_between(count, 0.3, 1.4)), 2)
    step = ratio_between(count, 2, 13 if ordinary else 18)
    luma, chroma = (compress(planes, step).round().clamp(0, 255).byte() for planes in (luma, chroma))
    return luma, chroma


def degrade_aslant(pictures: Tensor, ordinary: bool, lean: float) -> tuple[Tensor, Tensor]:
    """The same for a plan view that was filmed from beyond its bottom edge, and so on fewer rows."""
    height, width = pictures.shape[2:]
    rows = 16 * round(height / math.hypot(1, lean) / 16)
    filmed = degrade(functional.interpolate(pictures, (rows, width), mode="bicubic", antialias=True), ordinary)
    luma, chroma = (
        functional.interpolate(planes.float(), (height // step, width // step), mode="bicubic").round().clamp(0, 255)
        for step, planes in enumerate(filmed, 1)
    )
    return luma.byte(), chroma.byte()
