"""Pictures that a teacher keeps beside his lessons: ``![The table](table.jpg)``."""

import re
from base64 import b64encode
from collections.abc import Iterator
from functools import lru_cache
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageOps

from schafkopf.rules.facts import Statement
from schafkopf_tutor.shared.content.faults import ContentError, clipped, invalid, suggestion
from schafkopf_tutor.shared.content.folders import own_folder
from schafkopf_tutor.shared.content.references import Reference, references

MAX_MEGABYTES = 15
MAX_MEGAPIXELS = 60
MAX_UNSCALED_MEGABYTES = 1
"""For drawings and animations, which go to the browser as they are."""
_LONGEST_SIDE = 1400
_FORMATS = ("PNG", "JPEG", "GIF", "WEBP")
_MILLION = 1_000_000


def with_pictures(markdown: str, file: Path | None) -> str:
    """With the pictures beside `file` written into it. One that cannot be leaves its caption."""
    folder = own_folder()
    if file is None or folder is None:
        return markdown
    for picture in reversed(list(local_pictures(markdown))):
        try:
            shown = f"![{picture.label}]({address_of(picture, file, folder)})"
        except ContentError:
            shown = picture.label
        markdown = markdown[: picture.start] + shown + markdown[picture.end :]
    return markdown


def local_pictures(markdown: str) -> Iterator[Reference]:
    return (it for it in references(markdown) if it.is_picture and it.is_local)


def address_of(picture: Reference, file: Path, folder: Path) -> str:
    """A ``data:`` address, so that the server opens no folder to the web. Raises `ContentError`."""
    name = clipped(picture.target)
    try:
        path = (file.parent / picture.path).resolve()
        if not path.is_relative_to(folder.resolve()):
            raise invalid("picture-outside", name=name, folder=folder.resolve().name)
        if not path.is_file():
            beside = (it.name for it in path.parent.glob("*.*") if it.name != file.name)
            known = suggestion(path.name, beside, Statement("content.picture-path"))
            raise invalid("picture-missing", name=name, known=known)
        facts = path.stat()
        _check_size(path, facts.st_size, MAX_MEGABYTES)
        return _encoded(path, facts.st_mtime_ns, facts.st_size)
    except ContentError:
        raise
    except Image.DecompressionBombError:
        raise invalid("picture-too-fine", name=name, limit=MAX_MEGAPIXELS) from None
    except (OSError, ValueError, SyntaxError, RuntimeError):
        raise invalid("no-picture", name=name) from None


@lru_cache(maxsize=64)
def _encoded(path: Path, saved: int, size: int) -> str:
    """`saved` is among the arguments so that a changed picture is read again."""
    if path.suffix.lower() == ".svg":
        _check_size(path, size, MAX_UNSCALED_MEGABYTES)
        if not re.search(rb"<svg\s", drawing := path.read_bytes()):
            raise invalid("no-picture", name=path.name)
        return _data_address("svg+xml", drawing)
    with Image.open(path, formats=_FORMATS) as image:
        if image.width * image.height > MAX_MEGAPIXELS * _MILLION:
            raise invalid("picture-too-fine", name=path.name, limit=MAX_MEGAPIXELS)
        # A phone's photograph may hold several frames too, but is no animation.
        if image.format in ("GIF", "PNG", "WEBP") and getattr(image, "is_animated", False):
            _check_size(path, size, MAX_UNSCALED_MEGABYTES)
            return _data_address(image.format.lower(), path.read_bytes())
        return _data_address("webp", _scaled(image))


def _scaled(image: Image.Image) -> bytes:
    """Upright, small enough for a phone, and without the place where a photograph was taken."""
    image.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
    scaled = BytesIO()
    ImageOps.exif_transpose(image).convert("RGBA").save(scaled, "WEBP", quality=85)
    return scaled.getvalue()


def _check_size(path: Path, size: int, megabytes: int) -> None:
    if size > megabytes * _MILLION:
        raise invalid("picture-too-large", name=path.name, limit=megabytes)


def _data_address(kind: str, data: bytes) -> str:
    return f"data:image/{kind};base64,{b64encode(data).decode()}"
