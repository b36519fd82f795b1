"""For a rule that can help the search in ways that no hint would use."""

from collections.abc import Sequence

from tapa_engine.rules.protocol import Deducer


class AidsSearch(Deducer):
    helpers = 0
    """Variables for the search alone. They never make two answers differ."""

    def search_aids(self) -> Sequence[Deducer]:
        """Further deducers, for the search alone."""
        return ()

    def stronger_form(self) -> Sequence[Deducer]:
        """Costlier deducers, which replace its own once a puzzle has proved hard."""
        return ()


def helpers_of(deducers: Sequence[Deducer]) -> int:
    helpers = 0
    for deducer in deducers:
        if isinstance(deducer, AidsSearch):
            helpers |= deducer.helpers
    return helpers
