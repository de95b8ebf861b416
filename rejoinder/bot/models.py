"""The models that the settings name, each loaded when it is first needed."""

from functools import cached_property
from pathlib import Path
from typing import Literal

from rejoinder.bot.settings import Settings
from rejoinder.scorers.confidence import SHIPPED, Calibrator
from rejoinder.scorers.entailment import Entailment
from rejoinder.scorers.models import exported_model
from rejoinder.scorers.runtime import OnnxModel

_ENCODER_TOKENS = 128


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
        return Entailment(self._export("cross_encoder", "cross_encoder"))

    @cached_property
    def calibrator(self) -> Calibrator:
        return Calibrator.load(self._settings.calibrator or SHIPPED)

    def _export(self, kind: Literal["encoder", "cross_encoder"], setting: str) -> Path:
        return exported_model(kind, setting, getattr(self._settings, setting), self._settings.model_cache)
