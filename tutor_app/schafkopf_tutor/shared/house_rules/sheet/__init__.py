"""A table's rules on one page, read off its `Rules` and priced by the engine."""

from schafkopf_tutor.shared.house_rules.sheet.page import sheet_html

__all__ = ["sheet_html"]
