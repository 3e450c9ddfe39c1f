"""The answer to a wish that is understood, but cannot be granted."""

from schafkopf.rules.facts import Fact, Statement


class RefusedError(ValueError):
    """A name is taken, a limit is reached, or the thing is somebody else's. `why` can be worded."""

    def __init__(self, key: str, /, **facts: Fact) -> None:
        super().__init__(key)
        self.why = Statement(key, **facts)
