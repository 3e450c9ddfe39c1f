"""The part of a `Reading` for games with a blind."""


class BlindReading:
    pass
