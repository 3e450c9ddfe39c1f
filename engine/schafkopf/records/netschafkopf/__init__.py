"""The logs that the NetSchafkopf program saves."""

from schafkopf.records.netschafkopf.log import Log

__all__ = ["Log"]
