"""The models that this process calls."""

from bot.config.model_server import model_client
from bot.config.prices import Prices
from bot.config.settings import Settings
from bot.store.policy import Policy
from core.models.openai import OpenAIModel


class Models:
    def __init__(self, settings: Settings) -> None:
        self.client = model_client(settings)
        self.prices = Prices(settings.spadework_prices)
        self._settings = settings
        self._by_name: dict[str, OpenAIModel] = {}

    def names(self, policy: Policy) -> tuple[str, str]:
        """The planner's and the tasks'. An admin's choice comes before the settings."""
        planner = policy.model or self._settings.spadework_model
        return planner, policy.task_model or self._settings.spadework_task_model or planner

    def named(self, name: str) -> OpenAIModel:
        """Kept, because each remembers what its server refuses."""
        if name not in self._by_name:
            self._by_name[name] = OpenAIModel(
                self.client,
                name,
                self._settings.model_api,
                timeout=self._settings.spadework_model_timeout,
                effort=self._settings.spadework_reasoning_effort,
                patience=self._settings.spadework_outage_seconds,
            )
        return self._by_name[name]
