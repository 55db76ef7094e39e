"""The networks, and their export as a list of layers and one file of weights."""

import json
import math
from collections.abc import Callable
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.fusion import fuse_conv_bn_eval
from torch.utils.hooks import RemovableHandle

HAS_BFLOAT16 = torch.cpu._is_avx512_bf16_supported()
"""Convolutions train half again as fast in it, where the processor has it."""

TRAINED_FILTER_NORM = 2.5
"""About where training leaves a filter. Batch norm hides its size from all but the learning rate."""

Stages = list[tuple[int, int]]
"""Each 3 by 3 convolution's width and stride."""


class Conv(nn.Module):
    def __init__(self, inputs: int, outputs: int, stride: int) -> None:
        super().__init__()
        self.stride = stride
        self.conv = nn.Conv2d(inputs, outputs, 3, stride, bias=False)
        self.norm = nn.BatchNorm2d(outputs, momentum=0.02)

    def forward(self, x: Tensor) -> Tensor:
        # TensorFlow's "same" padding: a stride of 2 over an even size pads only the far side.
        top, left = (int(self.stride == 1 or size % 2 == 1) for size in x.shape[2:])
        if top and left:
            x = functional.conv2d(x, self.conv.weight, stride=self.stride, padding=1)
        else:
            # Padded in the order of its memory, which is many times faster.
            x = self.conv(functional.pad(x.permute(0, 2, 3, 1), (0, 0, left, 1, top, 1)).permute(0, 3, 1, 2))
        return functional.relu(self.norm(x), inplace=True)


class Network(nn.Module):
    """Convolutions, then dense layers: over the whole picture where `size` is given, else over each cell."""

    def __init__(self, stages: Stages, dense: list[int], size: tuple[int, int] | None = None, hints: int = 0) -> None:
        super().__init__()
        widths = [3, *(width for width, _ in stages)]
        self.convs = nn.ModuleList(Conv(widths[i], width, stride) for i, (width, stride) in enumerate(stages))
        self.flatten = size is not None
        features = widths[-1]
        for side in size or ():
            for _, stride in stages:
                side = -(-side // stride)
            features *= side
        self.dense = nn.ModuleList(nn.Linear(a, b) for a, b in zip([features, *dense], dense, strict=False))
        # What is known beforehand, such as the line of sight, joins the features after the second convolution.
        self.hint = nn.Linear(hints, widths[2], bias=False) if hints else None

    def forward(self, x: Tensor, hints: Tensor | None = None) -> Tensor:
        x = x.contiguous(memory_format=torch.channels_last)
        with torch.autocast("cpu", enabled=self.training and HAS_BFLOAT16):
            for index, conv in enumerate(self.convs):
                x = conv(x)
                if index == 1 and self.hint:
                    x = x + self.hint(hints)[:, :, None, None]
        x = x.permute(0, 2, 3, 1).float()
        if self.flatten:
            x = x.flatten(1)
        for layer in self.dense[:-1]:
            x = functional.relu(layer(x))
        output: Tensor = self.dense[-1](x)
        return output

    def hidden_weights(self) -> list[Tensor]:
        return [*(layer.conv.weight for layer in self.convs[1:]), *(layer.weight for layer in self.dense[:-1])]


def export(network: Network, size: tuple[int, int], facts: dict[str, object], stem: Path) -> None:
    """Writes STEM.bin (little-endian float32) and STEM.json, with the answer to a fixed input for a parity test."""
    network.eval()
    arrays: list[Tensor] = []

    def stored(values: Tensor | None) -> dict[str, object]:
        assert values is not None
        arrays.append(values.detach().flatten())
        return {"offset": sum(len(array) for array in arrays[:-1]), "shape": list(values.shape)}

    layers: list[dict[str, object]] = []
    for index, conv in enumerate(network.convs):
        fused = fuse_conv_bn_eval(conv.conv, conv.norm)
        weights = stored(fused.weight.permute(2, 3, 1, 0))
        layers.append({"op": "conv", "stride": conv.stride, "weights": weights, "bias": stored(fused.bias)})
        if index == 1 and network.hint:
            layers.append({"op": "hint", "weights": stored(network.hint.weight.T)})
    if network.flatten:
        layers.append({"op": "flatten"})
    for layer in network.dense:
        relu = layer is not network.dense[-1]
        layers.append({"op": "dense", "relu": relu, "weights": stored(layer.weight.T), "bias": stored(layer.bias)})

    wave = torch.arange(size[0] * size[1] * 3.0).mul(0.25).sin()
    hints = wave[None, : network.hint.in_features] if network.hint else None
    answer = network(wave.view(1, *size, 3).permute(0, 3, 1, 2), hints).flatten()[:16]
    parity = {"height": size[0], "width": size[1], "answer": [round(value, 4) for value in answer.tolist()]}
    stem.with_suffix(".bin").write_bytes(torch.cat(arrays).numpy().astype("<f4").tobytes())
    stem.with_suffix(".json").write_text(json.dumps({"version": 1, **facts, "layers": layers, "parity": parity}) + "\n")


@torch.no_grad()
def resume(network: Network, stem: Path, run_batch: Callable[[], object]) -> None:
    """Takes the weights that `export` wrote. Their batch norms were folded away, so they are measured afresh."""
    values = torch.frombuffer(bytearray(stem.with_suffix(".bin").read_bytes()), dtype=torch.float32)
    layers = json.loads(stem.with_suffix(".json").read_text())["layers"]

    def stored(op: str, part: str) -> list[Tensor]:
        places = [layer[part] for layer in layers if layer["op"] == op]
        return [values[place["offset"] :][: math.prod(place["shape"])].view(place["shape"]) for place in places]

    for layer, weights, bias in zip(network.dense, stored("dense", "weights"), stored("dense", "bias"), strict=True):
        layer.weight.copy_(weights.T)
        layer.bias.copy_(bias)
    if network.hint:
        network.hint.weight.copy_(stored("hint", "weights")[0].T)

    def unfold(conv: Conv, weights: Tensor, bias: Tensor) -> RemovableHandle:
        scale = weights.flatten(0, 2).norm(dim=0) / TRAINED_FILTER_NORM
        conv.conv.weight.copy_((weights / scale).permute(3, 2, 0, 1))

        def measure(norm: nn.BatchNorm2d, given: tuple[Tensor]) -> None:
            norm.running_var, norm.running_mean = torch.var_mean(given[0], (0, 2, 3))
            norm.weight.copy_(scale * (norm.running_var + norm.eps).sqrt())
            norm.bias.copy_(bias + scale * norm.running_mean)

        return conv.norm.register_forward_pre_hook(measure)

    hooks = list(map(unfold, network.convs, stored("conv", "weights"), stored("conv", "bias")))
    network.eval()
    run_batch()
    for hook in hooks:
        hook.remove()
