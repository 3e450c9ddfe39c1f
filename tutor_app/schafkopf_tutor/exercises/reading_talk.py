"""The part of a `Reading` for what is said at a Schafkopf table."""


class TalkReading:
    pass
