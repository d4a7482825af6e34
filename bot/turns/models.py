"""The models that this process calls."""

from bot.config.model_server import connect
from bot.config.prices import Prices
from bot.config.settings import Settings
from bot.store.policy import Policy
from core.models import Model
from core.models.fallback import WithFallback
from core.models.served import ServedModel


class Models:
    def __init__(self, settings: Settings) -> None:
        self.prices = Prices(settings.spadework_prices)
        self.fallback: ServedModel | None = None
        self._settings = settings
        self._connections = [connect(settings.server_for(settings.model_api), settings)]
        self._by_name: dict[str, Model] = {}
        if settings.spadework_fallback_model:
            self._connections.append(connect(settings.fallback_server, settings))
            self.fallback = self._connections[1].model(settings.spadework_fallback_model)

    def names(self, policy: Policy) -> tuple[str, str]:
        """The planner's and the tasks'. An admin's choice comes before the settings."""
        planner = policy.model or self._settings.model_name
        return planner, policy.task_model or self._settings.spadework_task_model or planner

    def named(self, name: str) -> Model:
        """Kept, because each remembers what its server refuses, and whether that is down."""
        if name not in self._by_name:
            model = self.without_fallback(name)
            self._by_name[name] = WithFallback(model, self.fallback) if self.fallback else model
        return self._by_name[name]

    def without_fallback(self, name: str) -> ServedModel:
        return self._connections[0].model(name)

    async def close(self) -> None:
        for each in self._connections:
            await each.close()
