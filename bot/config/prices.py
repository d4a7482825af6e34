"""What a model call costs. An unknown price is None, never zero."""

from collections.abc import Mapping, Sequence

import genai_prices

from core.models import Usage


class Prices:
    def __init__(self, overrides: Mapping[str, Sequence[float]]) -> None:
        """Overrides are dollars per million tokens: input, output, then cache reads and cache writes."""
        self._overrides = overrides
        self._unknown: set[str] = set()  # a miss searches the whole catalogue

    def knows(self, model: str) -> bool:
        return self.of(model, Usage(input_tokens=1)) is not None

    def of(self, model: str, usage: Usage) -> float | None:
        if given := self._overrides.get(model):
            fresh, output, cached, written = [*given, given[0], given[0]][:4]
            fresh_tokens = max(usage.input_tokens - usage.cached_tokens - usage.cache_write_tokens, 0)
            cache = cached * usage.cached_tokens + written * usage.cache_write_tokens
            return (fresh * fresh_tokens + cache + output * usage.output_tokens) / 1e6
        if model in self._unknown:
            return None
        counts = genai_prices.Usage(
            input_tokens=usage.input_tokens,
            output_tokens=usage.output_tokens,
            cache_read_tokens=usage.cached_tokens,
            cache_write_tokens=usage.cache_write_tokens,
        )
        # Gateways put the vendor before the name, as in openai/gpt-6.2-sol.
        *vendor, bare = model.split("/")[-2:]
        for name, provider in [(model, None), *((bare, each) for each in vendor)]:
            try:
                return float(genai_prices.calc_price(counts, name, provider_id=provider).total_price)
            except LookupError:
                continue
            except ValueError:  # the server's counts contradict each other
                return None
        self._unknown.add(model)
        return None
