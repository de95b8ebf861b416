import pytest
import torch

from rejoinder.scorers.training.loop import Effort, train


def run(checkpoint, stop_at=None):
    torch.manual_seed(0)
    model = torch.nn.Embedding(5, 2, sparse=True)

    def loss_at(step):
        if step == stop_at:
            raise KeyboardInterrupt
        return (model(torch.tensor(step % 5)) - 1).square().sum()

    spent = train(model, [{"params": model.parameters(), "lr": 0.3}], loss_at, Effort(60), "Test", checkpoint)
    return model.weight.detach(), spent


def test_a_resumed_run_ends_where_an_unbroken_one_does(tmp_path, monkeypatch):
    monkeypatch.setattr("rejoinder.scorers.training.loop._CHECKPOINT_SECONDS", 0)
    unbroken, _ = run(None)
    with pytest.raises(KeyboardInterrupt):
        run(tmp_path / "checkpoint.pt", stop_at=25)
    resumed, spent = run(tmp_path / "checkpoint.pt", stop_at=3)
    assert spent.steps == 60 and torch.equal(resumed, unbroken)
    assert (unbroken - 1).abs().max() < 0.7
