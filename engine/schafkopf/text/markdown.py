"""Plain text within Markdown."""

import re

_SIGNS = re.compile(r"[\\`*_\[\]<>&#$|~]|^[-+=]", re.MULTILINE)


def as_markdown(text: str) -> str:
    """It reads as it was written, line for line, and makes no markup, picture or formula."""
    lines = (_SIGNS.sub(r"\\\g<0>", line.strip()) for line in text.strip().splitlines())
    return "\n".join(f"{line}  " if line else "" for line in lines).rstrip()
