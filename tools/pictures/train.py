"""Trains the picture reader: python -m tools.pictures.train [BOARDS [STEPS]]

It draws boards of random contents in random looks, and writes tapa_pictures/weights.npz.
It needs PyTorch, and the fonts that looks.py names.
"""

import sys
from collections.abc import Callable, Iterable
from itertools import pairwise
from multiprocessing import Pool
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits as yes_or_no_loss
from torch.nn.functional import cross_entropy, smooth_l1_loss

import tapa_pictures
from tapa_pictures.glyphs import SIGNS, SPOTS, STRIDE
from tapa_pictures.networks import GLYPH_LAYERS, WALL_LAYERS, WEIGHTS
from tools.pictures.samples import Samples, samples

BOARDS, STEPS = 4000, 14000
NEAR, FAR = 4.0, 5.5
"""A spot must see a glyph that is near it, and not one that is far. In between it may."""


class GlyphNetwork(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.blocks, before = nn.Sequential(), 1
        for channels, side, stride, dilation in GLYPH_LAYERS:
            convolution = nn.Conv2d(before, channels, side, stride, side // 2 * dilation, dilation)
            self.blocks.extend([convolution, nn.BatchNorm2d(channels), nn.ReLU()])
            before = channels
        self.spots, self.circle = nn.Linear(before, 3 + len(SIGNS)), nn.Linear(before, 1)

    def loss(self, cells: Tensor, glyphs: Tensor, circles: Tensor) -> Tensor:
        cells = (cells[:, None] / 255).contiguous(memory_format=torch.channels_last)
        features = self.blocks(cells).flatten(2).transpose(1, 2)
        scores, spots = self.spots(features), torch.tensor(SPOTS, dtype=torch.float32)
        distance, nearest = torch.cdist(spots[None], glyphs[..., :2]).min(2)
        wanted = glyphs.gather(1, nearest[..., None].expand(-1, -1, 3))
        is_near, counts = distance < NEAR, (distance < NEAR) | (distance > FAR)
        is_pointing = distance <= FAR
        offsets = (wanted[..., :2] - spots) / STRIDE
        total: Tensor = (
            10 * yes_or_no_loss(scores[..., 0][counts], is_near[counts].float())
            + smooth_l1_loss(scores[..., 1:3][is_pointing], offsets[is_pointing], beta=0.2)
            + cross_entropy(
                scores[..., 3:][is_near], wanted[..., 2][is_near].long(), label_smoothing=0.01
            )
            + yes_or_no_loss(self.circle(features.mean(1))[:, 0], circles)
        )
        return total

    def layers(self) -> dict[str, Any]:
        blocks, fused = list(self.eval().blocks), nn.utils.fuse_conv_bn_eval
        pairs = zip(blocks[::3], blocks[1::3], strict=True)
        named = {f"glyphs{number}": fused(*pair) for number, pair in enumerate(pairs)}
        return named | {"spots": self.spots, "circle": self.circle}


class WallNetwork(nn.Module):
    def __init__(self, inputs: int) -> None:
        super().__init__()
        self.linear = nn.ModuleList(
            nn.Linear(*ends) for ends in pairwise((inputs, *WALL_LAYERS, 1))
        )

    def loss(self, values: Tensor, is_wall: Tensor) -> Tensor:
        for layer in self.linear[:-1]:
            values = layer(values).relu()
        return yes_or_no_loss(self.linear[-1](values)[:, 0], is_wall)

    def layers(self) -> dict[str, Any]:
        *hidden, last = self.linear
        return {f"walls{number}": layer for number, layer in enumerate(hidden)} | {"wall": last}


def train(
    weights: Iterable[Any],
    loss_of: Callable[..., Tensor],
    data: list[Tensor],
    steps: int,
    batch: int,
) -> None:
    optimiser = torch.optim.AdamW(weights, weight_decay=0.02)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, 0.01, total_steps=steps, pct_start=0.1
    )
    recent = 0.0
    for step in range(1, steps + 1):
        chosen = torch.randint(len(data[0]), (batch,))
        loss = loss_of(*(each[chosen].float() for each in data))
        optimiser.zero_grad()
        torch.autograd.backward(loss)
        optimiser.step()
        schedule.step()
        recent += loss.item()
        if step % 1000 == 0:
            print(f"step {step}: loss {recent / 1000:.4f}", flush=True)
            recent = 0


def main(boards: int = BOARDS, steps: int = STEPS) -> None:
    with Pool() as pool:
        drawn = pool.map(samples, range(boards))
    data = Samples(*map(np.concatenate, zip(*drawn, strict=True)))
    torch.manual_seed(0)
    torch.set_num_threads(1)
    glyphs, walls = GlyphNetwork(), WallNetwork(data.sides.shape[1])
    train(walls.parameters(), walls.loss, [*map(torch.from_numpy, data[3:])], steps, 256)
    train(glyphs.parameters(), glyphs.loss, [*map(torch.from_numpy, data[:3])], steps, 64)
    arrays = {}
    for name, layer in (glyphs.layers() | walls.layers()).items():
        arrays[name] = layer.weight.detach().flatten(1).numpy().astype(np.float16)
        arrays[f"{name}-bias"] = layer.bias.detach().numpy().astype(np.float16)
    np.savez(Path(tapa_pictures.__file__).with_name(WEIGHTS), **arrays)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
