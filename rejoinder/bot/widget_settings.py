"""The widget's look and wording, and who may embed it."""

from pydantic import BaseModel, ConfigDict


class WidgetSettings(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)
