"""An author's Markdown, made ready for the page."""

import re
from pathlib import Path

from schafkopf_tutor.shared.content.pictures import with_pictures

_TIMES = re.compile(r"(?<=\d)\*(?=\d)")


def for_the_page(markdown: str, file: Path | None) -> str:
    """Markdown would show ``5*2*3`` as 523, with the 2 in italics."""
    if file is None:
        # Anybody may upload a text, and a picture in it would have readers call another host.
        markdown = markdown.replace("![", "!\u2060[")
    return _TIMES.sub(r"\\*", with_pictures(markdown, file))
