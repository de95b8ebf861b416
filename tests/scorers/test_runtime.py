import os
import random
import subprocess
import sys

import numpy as np
import pytest

from rejoinder.bot.models import Models
from rejoinder.bot.settings import Settings
from rejoinder.scorers.models import ModelError, exported_model

TEXTS = ["Hi", "Where is my parcel?", "Where is my refund?", "HELP!!! " * 40, "日本語のテキスト", ""]


@pytest.mark.parametrize("name", ["encoder", "careful_encoder"])
def test_a_vector_does_not_depend_on_its_neighbours(models, name):
    encoder = getattr(models, name)
    alone = np.vstack([encoder.run([text]) for text in TEXTS])
    crowd = random.Random(0).sample(TEXTS * 3, 3 * len(TEXTS))
    assert encoder.run(crowd) == pytest.approx(alone[[TEXTS.index(text) for text in crowd]], abs=1e-5)


def test_int8_vectors_agree_with_the_original_model(models):
    from sentence_transformers import SentenceTransformer

    original = SentenceTransformer(Settings().encoder, device="cpu").encode(TEXTS[:3])
    assert ((models.encoder.run(TEXTS[:3]) * original).sum(axis=1) > 0.98).all()


def test_the_cross_encoder_tells_entailment_from_contradiction(models):
    pairs = [
        ("I would like to end my plan", "I want to cancel"),
        ("I want to keep my plan", "I want to cancel"),
    ]
    (entailed, _), (_, contradicted) = np.exp(models.cross_encoder.judge(pairs))
    assert entailed > 0.5
    assert contradicted > 0.5


def test_a_local_folder_works_with_no_network(tmp_path, models, monkeypatch):
    from sentence_transformers import SentenceTransformer

    SentenceTransformer(Settings().encoder, device="cpu").save(str(tmp_path / "model"))
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    local = Models(Settings(encoder=str(tmp_path / "model"), model_cache=tmp_path / "cache"))
    assert local.encoder.run(TEXTS) == pytest.approx(models.encoder.run(TEXTS), abs=1e-5)


def test_a_model_that_cannot_be_downloaded_gives_one_message(tmp_path, monkeypatch, capfd):
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    with pytest.raises(ModelError, match=r"(?s)example/missing.*local folder.*REJOINDER_CAREFUL_ENCODER"):
        exported_model("encoder", "careful_encoder", "example/missing", tmp_path)
    assert "Traceback" not in capfd.readouterr().err
    assert [path.name for path in tmp_path.iterdir() if path.is_dir()] == []


def test_answering_never_imports_torch(brain, settings):
    program = (
        "import sys; from rejoinder.bot.cli.workspace import Workspace; import rejoinder.bot.web.server;"
        "Workspace().loaded_brain(); print('torch' in sys.modules)"
    )
    environment = os.environ | {"REJOINDER_DATA": str(settings.data)}
    done = subprocess.run([sys.executable, "-c", program], env=environment, capture_output=True, text=True)
    assert done.stdout == "False\n"
