"""Pages of real type for the generator to print. Bold numerals and capitals are what is most often taken for a base."""

import random
from functools import cache
from pathlib import Path

import torch
from PIL import Image, ImageDraw, ImageFilter, ImageFont
from torch import Tensor

PAGE_PX, CAPITAL_PX, ROW_PX = 512, 40, 64
"""As in generator/print.h."""
FONTS = Path(__file__).parents[2] / "node_modules" / "@fontsource"


def page_of(font_file: Path, characters: str, chance: random.Random) -> Tensor:
    """Ink from 0 to 1, blurred, so that a threshold can make it bolder, or give it an edging."""
    font = ImageFont.truetype(font_file, round(CAPITAL_PX / 0.7))
    page = Image.new("L", (PAGE_PX, PAGE_PX))
    spacing_px = chance.uniform(3, 24)
    for baseline in range((ROW_PX + CAPITAL_PX) // 2, PAGE_PX, ROW_PX):
        x = 4.0
        while x < PAGE_PX - CAPITAL_PX - 8:
            character = chance.choice(characters)
            ImageDraw.Draw(page).text((x, baseline), character, 255, font, anchor="ls")
            x += font.getlength(character) + spacing_px
    blurred = page.filter(ImageFilter.GaussianBlur(2))
    return torch.frombuffer(bytearray(blurred.tobytes()), dtype=torch.uint8) / 255


@cache
def pages() -> Tensor:
    chance = random.Random(0)
    fonts = sorted(FONTS.glob("barlow*/files/*-latin-[5-9]00-normal.woff"))
    alphabets = ["0000123456 ", "0123456789", "ABCDDEEGHIMNOOOPQRRSSTUVWZ"]
    return torch.stack([page_of(font, alphabet, chance) for font in fonts for alphabet in alphabets])
