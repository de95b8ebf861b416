"""The models that the settings name, each loaded when it is first needed."""

from functools import cached_property
from pathlib import Path

from rejoinder.bot.settings import Settings
from rejoinder.scorers.confidence import SHIPPED, Calibrator
from rejoinder.scorers.documents.reader import Reader
from rejoinder.scorers.documents.relevance import Relevance
from rejoinder.scorers.documents.weights import DocumentWeights
from rejoinder.scorers.entailment import Entailment
from rejoinder.scorers.grammar.lexicon import noun_likeness
from rejoinder.scorers.models import ModelKind, exported_model
from rejoinder.scorers.runtime import OnnxModel

_ENCODER_TOKENS = 128
_CHECK_TOKENS = 96
_JUDGE_TOKENS = 384


class Models:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    @cached_property
    def encoder(self) -> OnnxModel:
        return OnnxModel(self._export("encoder", "encoder"), _ENCODER_TOKENS, per_core=True)

    @cached_property
    def careful_encoder(self) -> OnnxModel:
        return OnnxModel(self._export("encoder", "careful_encoder"), _ENCODER_TOKENS)

    @cached_property
    def cross_encoder(self) -> Entailment:
        return Entailment(self._export("cross_encoder", "cross_encoder"), "cross_encoder", _CHECK_TOKENS)

    @cached_property
    def selector(self) -> Relevance:
        return Relevance(self._export("cross_encoder", "selector"))

    @cached_property
    def reader(self) -> Reader:
        return Reader(self._export("reader", "reader"))

    @cached_property
    def judge(self) -> Entailment:
        return Entailment(self._export("cross_encoder", "judge"), "judge", _JUDGE_TOKENS)

    @cached_property
    def calibrator(self) -> Calibrator:
        return Calibrator.load(self._settings.calibrator or SHIPPED)

    @cached_property
    def document_weights(self) -> DocumentWeights:
        return DocumentWeights.load()

    def load_for_documents(self) -> None:
        """Now, so that no customer waits for a download."""
        for name in ("encoder", "selector", "reader", "judge", "document_weights"):
            getattr(self, name)
        noun_likeness("word")  # Its dictionary takes half a second to load.

    def _export(self, kind: ModelKind, setting: str) -> Path:
        return exported_model(kind, setting, getattr(self._settings, setting), self._settings.model_cache)
