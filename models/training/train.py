"""Trains the models from generated scenes. Each round writes a usable model; a stopped run picks up again."""

import argparse
import time
from functools import partial
from pathlib import Path
from typing import NamedTuple

import torch
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn

from finder_task import FinderTask
from networks import export, resume
from optimizer import Optimizer
from pose_task import PoseTask
from scenes import Kind, Pool, render_pool

Task = FinderTask | PoseTask
HELD_OUT_SEED = 1 << 30
TRIPOD_SEED = 1 << 20
MOST_PATCHES = 34_000
WARM_UP_STEPS = 100
AVERAGED_EVERY = 10
TRIPOD_PACE = 0.6
"""Of the learning rates. A model that is already trained needs less."""


class Round(NamedTuple):
    model: str
    steps: int
    patches: dict[Kind, int]
    """Added to the pool first. Each takes 100 kB."""


ROUNDS = [
    Round("pose", 1_500, {"varied": 3_000}),
    Round("pose", 4_000, {"varied": 5_000}),
    Round("finder", 4_000, {}),
    Round("pose", 6_000, {"varied": 8_000, "ordinary": 5_000}),
    Round("pose", 9_000, {"printed": 3_000, "ordinary": 5_000, "lamplit": 7_000}),
    Round("finder", 7_000, {}),
    Round("pose", 10_000, {"lamplit": 6_000}),
    Round("pose", 9_500, {}),
]

# These go on from the overhead models, on scenes that are all seen from the side.
TRIPOD_ROUNDS = [
    Round("pose", 1_000, {"varied": 1_000, "ordinary": 1_500, "lamplit": 1_500, "printed": 400}),
    Round("finder", 1_000, {}),
    Round("pose", 1_800, {"varied": 1_000, "ordinary": 1_500, "lamplit": 1_500, "printed": 900}),
    Round("finder", 2_000, {}),
    Round("pose", 2_000, {}),
]


def teach(task: Task, pool: Pool, steps: range, steps_in_all: int, pace: float) -> None:
    """The learning rates fall to nothing over all of a model's rounds."""
    network = task.network.train()
    optimizer = Optimizer(network)
    # A round ends on the mean of its last steps, which is better than any one of them.
    average = AveragedModel(network, multi_avg_fn=get_ema_multi_avg_fn(0.97), use_buffers=True)
    for step, loss in zip(steps, task.losses(pool), strict=False):
        network.zero_grad()
        torch.autograd.backward(loss)
        optimizer.step(pace * min((step - steps.start + 1) / WARM_UP_STEPS, 1) * (1 - step / steps_in_all))
        if step % AVERAGED_EVERY == 0:
            average.update_parameters(network)
    network.load_state_dict(average.module.state_dict())


def train(rounds: list[Round], tripod: bool, out: Path, keep: Path) -> None:
    started = time.monotonic()
    prefix = "tripod-" if tripod else ""

    def kept_pool(first_seed: int, count: int, kind: Kind) -> Pool:
        path = keep / f"{prefix}patches-{first_seed}-{count}.pt"
        if not path.exists():
            torch.manual_seed(first_seed)
            fresh = render_pool(first_seed, count, kind, tripod)
            torch.save([fresh.luma, fresh.chroma, fresh.labels], path)
            print(f"{time.monotonic() - started:5.0f} s  rendered {count} patches", flush=True)
        luma, chroma, labels = torch.load(path)
        return Pool(luma, chroma, labels, tripod)

    torch.manual_seed(0)
    tasks: dict[str, Task] = {"finder": FinderTask(), "pose": PoseTask()}
    held_out, pool = kept_pool(HELD_OUT_SEED, 500, "varied"), render_pool(0, 0)
    steps_done = dict.fromkeys(tasks, 0)
    rendered = TRIPOD_SEED if tripod else 0
    for number, (name, steps, patches) in enumerate(rounds):
        for kind, count in patches.items():
            pool = pool.joined(kept_pool(rendered, count, kind), MOST_PATCHES)
            rendered += count
        task, path = tasks[name], keep / f"{prefix}{name}-{number}.pt"
        if path.exists():
            task.network.load_state_dict(torch.load(path))
        else:
            torch.manual_seed(number)
            if tripod and steps_done[name] == 0:
                resume(task.network, out / name, partial(next, task.losses(pool)))
            steps_in_all = sum(each.steps for each in rounds if each.model == name)
            pace = TRIPOD_PACE if tripod else 1
            teach(task, pool, range(steps_done[name], steps_done[name] + steps), steps_in_all, pace)
            torch.save(task.network.state_dict(), path)
        steps_done[name] += steps
        with torch.no_grad():
            torch.manual_seed(0)
            task.network.eval()
            figures = task.evaluate(held_out)
            export(task.network, task.size, {**task.facts, "heldOut": figures}, out / f"{prefix}{name}")
        print(f"{time.monotonic() - started:5.0f} s  round {number + 1}, {prefix}{name}: {figures}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=Path(__file__).parent.parent)
    parser.add_argument("--keep", type=Path, default=Path(__file__).parent / ".cache", help="for work so far")
    parser.add_argument("--tripod-only", action="store_true", help="go on from the overhead models in --out")
    options = parser.parse_args()
    options.keep.mkdir(exist_ok=True)
    torch.set_flush_denormal(True)
    if not options.tripod_only:
        train(ROUNDS, False, options.out, options.keep)
    train(TRIPOD_ROUNDS, True, options.out, options.keep)


if __name__ == "__main__":
    main()
