"""Muon for the hidden weights and AdamW for the rest."""

import torch
from torch import Tensor

from networks import HAS_BFLOAT16, Network

MUON_RATE, ADAM_RATE, MOMENTUM, DECAY = 0.012, 0.003, 0.95, 0.012


def orthogonalized(matrix: Tensor) -> Tensor:
    """Five Newton-Schulz steps."""
    x = (matrix / (matrix.norm() + 1e-9)).to(torch.bfloat16 if HAS_BFLOAT16 else torch.float32)
    for _ in range(5):
        gram = x @ x.T
        x = torch.addmm(x, torch.addmm(gram, gram, gram, beta=-4.775, alpha=2.0315), x, beta=3.4445)
    return x


class Optimizer:
    def __init__(self, network: Network) -> None:
        self.hidden = network.hidden_weights()
        self.momenta = [torch.zeros_like(weights) for weights in self.hidden]
        rest = [weights for weights in network.parameters() if all(weights is not other for other in self.hidden)]
        self.adam = torch.optim.AdamW(rest, ADAM_RATE, (0.9, 0.99), weight_decay=0.01, fused=True)

    @torch.no_grad()
    def step(self, pace: float) -> None:
        """`pace` scales the learning rates."""
        self.adam.param_groups[0]["lr"] = pace * ADAM_RATE
        self.adam.step()
        for weights, momentum in zip(self.hidden, self.momenta, strict=True):
            assert weights.grad is not None
            momentum.lerp_(weights.grad, 1 - MOMENTUM)
            update = orthogonalized(weights.grad.lerp(momentum, MOMENTUM).flatten(1))
            weights.mul_(1 - pace * MUON_RATE * DECAY).sub_(update.view(weights.shape), alpha=pace * MUON_RATE)
