"""Trains the two models from generated scenes. Each round writes a usable model; a stopped run picks up again."""

import argparse
import time
from pathlib import Path
from typing import NamedTuple

import torch
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn

from finder_task import FinderTask
from networks import export
from optimizer import Optimizer
from pose_task import PoseTask
from scenes import Kind, Pool, render_pool

Task = FinderTask | PoseTask
HELD_OUT_SEED = 1 << 30
MOST_PATCHES = 34_000
WARM_UP_STEPS = 100
AVERAGED_EVERY = 10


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


def teach(task: Task, pool: Pool, steps: range, steps_in_all: int) -> None:
    """The learning rates fall to nothing over all of a model's rounds."""
    network = task.network.train()
    optimizer = Optimizer(network)
    # A round ends on the mean of its last steps, which is better than any one of them.
    average = AveragedModel(network, multi_avg_fn=get_ema_multi_avg_fn(0.97), use_buffers=True)
    for step, loss in zip(steps, task.losses(pool), strict=False):
        network.zero_grad()
        torch.autograd.backward(loss)
        optimizer.step(min((step - steps.start + 1) / WARM_UP_STEPS, 1) * (1 - step / steps_in_all))
        if step % AVERAGED_EVERY == 0:
            average.update_parameters(network)
    network.load_state_dict(average.module.state_dict())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=Path(__file__).parent.parent)
    parser.add_argument("--keep", type=Path, default=Path(__file__).parent / ".cache", help="for work so far")
    options = parser.parse_args()
    options.keep.mkdir(exist_ok=True)
    torch.set_flush_denormal(True)
    started = time.monotonic()

    def kept_pool(first_seed: int, count: int, kind: Kind) -> Pool:
        path = options.keep / f"patches-{first_seed}-{count}.pt"
        if not path.exists():
            torch.manual_seed(first_seed)
            fresh = render_pool(first_seed, count, kind)
            torch.save([fresh.luma, fresh.chroma, fresh.labels], path)
            print(f"{time.monotonic() - started:5.0f} s  rendered {count} patches", flush=True)
        return Pool(*torch.load(path))

    torch.manual_seed(0)
    tasks: dict[str, Task] = {"finder": FinderTask(), "pose": PoseTask()}
    held_out, pool = kept_pool(HELD_OUT_SEED, 500, "varied"), render_pool(0, 0)
    steps_done = dict.fromkeys(tasks, 0)
    rendered = 0
    for number, (name, steps, patches) in enumerate(ROUNDS):
        for kind, count in patches.items():
            pool = pool.joined(kept_pool(rendered, count, kind), MOST_PATCHES)
            rendered += count
        task, path = tasks[name], options.keep / f"{name}-{number}.pt"
        if path.exists():
            task.network.load_state_dict(torch.load(path))
        else:
            torch.manual_seed(number)
            steps_in_all = sum(each.steps for each in ROUNDS if each.model == name)
            teach(task, pool, range(steps_done[name], steps_done[name] + steps), steps_in_all)
            torch.save(task.network.state_dict(), path)
        steps_done[name] += steps
        with torch.no_grad():
            torch.manual_seed(0)
            task.network.eval()
            figures = task.evaluate(held_out)
            export(task.network, task.size, {**task.facts, "heldOut": figures}, options.out / name)
        print(f"{time.monotonic() - started:5.0f} s  round {number + 1}, {name}: {figures}", flush=True)


if __name__ == "__main__":
    main()
