"""Dropout that draws a byte for each value. PyTorch's own draws are slow on a CPU."""

import torch
from torch import Tensor


def dropped(values: Tensor, share: float) -> Tensor:
    if not share:
        return values
    draws = torch.empty(values.numel() // 8 + 1, dtype=torch.int64, device=values.device)
    draws = draws.random_(-(2**63), None).view(torch.uint8)[: values.numel()].view(values.shape)
    return values * (draws >= round(256 * share)).to(values.dtype).div_(1 - share)
