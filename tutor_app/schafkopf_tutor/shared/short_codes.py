"""Codes that people write down and type: for their own progress, a class or a party."""

import secrets
import unicodedata

RECOVERY_LENGTH = 10
_SIGNS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
"""Crockford's base 32, so that a recovery code has 50 bits."""
_LOOKALIKES = str.maketrans("OILU", "011V")


def read_code(typed: str, length: int = RECOVERY_LENGTH) -> str | None:
    """Whatever its case, spaces and dashes. None if it has not the shape of a code."""
    signs = filter(str.isalnum, unicodedata.normalize("NFKC", typed).upper())
    code = "".join(signs).translate(_LOOKALIKES)
    return code if len(code) == length and set(code) <= set(_SIGNS) else None


def spelled(code: str) -> str:
    half = len(code) // 2
    return f"{code[:half]}-{code[half:]}"


def new_code(length: int = RECOVERY_LENGTH) -> str:
    return "".join(secrets.choice(_SIGNS) for _ in range(length))
