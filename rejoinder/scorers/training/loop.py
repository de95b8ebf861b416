"""The one training loop: a budget of time or steps, progress, and checkpoints to resume from."""

import io
import time
from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import torch

from rejoinder.progress import console, share_shown

_WARM_UP = 0.06
_CHECKPOINT_SECONDS = 60
_LONGEST_GRADIENT = 1.0


@dataclass(frozen=True, slots=True)
class Effort:
    """As a budget, whichever runs out first ends the training."""

    steps: float = float("inf")
    seconds: float = float("inf")

    def share_of(self, budget: "Effort") -> float:
        return max(self.steps / budget.steps, self.seconds / budget.seconds)


def best_device() -> Any:
    return torch.accelerator.current_accelerator(check_available=True) or torch.device("cpu")


def half_precision(device: Any) -> Any:
    """A context that multiplies in bfloat16 where the hardware can, which is twice as fast."""
    if device.type == "cpu":
        native = any(torch.cpu.get_capabilities().get(each) for each in ("avx512_bf16", "amx_bf16"))
    else:
        native = device.type == "cuda" and torch.cuda.is_bf16_supported(including_emulation=False)
    return torch.autocast(device.type, torch.bfloat16) if native else nullcontext()


def train(
    model: Any,
    groups: list[dict[str, Any]],
    loss_at: Callable[[int], Any],
    budget: Effort,
    activity: str,
    checkpoint: Path | None = None,
) -> Effort:
    """Trains in place, and returns what it took.

    `groups` are AdamW's, each with its peak `lr`. `loss_at` gives the loss on the batch of that step
    number, so a resumed run goes on with the batches that it has not seen.
    """
    peaks = [group["lr"] for group in groups]
    optimizer = torch.optim.AdamW(groups, fused=True)
    spent = _resume(model, optimizer, checkpoint) if checkpoint and checkpoint.exists() else Effort(0, 0)
    saved_at, mean_loss = spent.seconds, None
    model.train()
    with share_shown(activity) as show:
        while (share := spent.share_of(budget)) < 1:
            started = time.monotonic()
            for group, peak in zip(optimizer.param_groups, peaks, strict=True):
                group["lr"] = peak * min(share / _WARM_UP + 0.05, 1, (1 - share) / (1 - _WARM_UP))
            loss = loss_at(int(spent.steps))
            loss.backward()
            for each in model.parameters():
                if each.grad is not None and each.grad.is_sparse:
                    each.grad = each.grad.to_dense()
            torch.nn.utils.clip_grad_norm_(model.parameters(), _LONGEST_GRADIENT)
            optimizer.step()
            optimizer.zero_grad()
            mean_loss = loss.item() if mean_loss is None else 0.95 * mean_loss + 0.05 * loss.item()
            spent = Effort(spent.steps + 1, spent.seconds + time.monotonic() - started)
            show(spent.share_of(budget), f"step {spent.steps:,}, loss {mean_loss:.2f}")
            if checkpoint and (spent.seconds - saved_at > _CHECKPOINT_SECONDS or spent.share_of(budget) >= 1):
                _save(model, optimizer, spent, checkpoint)
                saved_at = spent.seconds
    model.eval()
    return spent


def _save(model: Any, optimizer: Any, spent: Effort, checkpoint: Path) -> None:
    draft = checkpoint.with_suffix(".draft")
    state = io.BytesIO()  # Writing a file itself, torch would hide a full disk behind a RuntimeError.
    torch.save({"model": model.state_dict(), "optimizer": optimizer.state_dict(), **asdict(spent)}, state)
    draft.write_bytes(state.getbuffer())
    draft.replace(checkpoint)


def _resume(model: Any, optimizer: Any, checkpoint: Path) -> Effort:
    try:
        state = torch.load(checkpoint, map_location="cpu")
    except Exception:  # The zip reader and the unpickler each have their own.
        console.print("The last checkpoint is damaged, so training starts again.")
        return Effort(0, 0)
    console.print(f"Resuming after {state['seconds'] / 60:.1f} minutes of training.")
    model.load_state_dict(state["model"])
    optimizer.load_state_dict(state["optimizer"])
    return Effort(state["steps"], state["seconds"])
