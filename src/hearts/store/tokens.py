"""Random names and secrets, from the operating system's generator."""

import hashlib
import secrets

# No vowels, so that a code spells no word, and no M, which sounds like N across a room.
_CODE_LETTERS = "BCDFGHJKLNPQRSTVWXZ"
_CODE_LENGTH = 6
# Letters and digits only: chat programs trim punctuation from the end of a link.
_ID_LETTERS = "abcdefghijkmnpqrstuvwxyz23456789"
_ID_LENGTH = 20


def new_id() -> str:
    """An unguessable name of 100 bits, safe in a link."""
    return "".join(_ID_LETTERS[byte % len(_ID_LETTERS)] for byte in secrets.token_bytes(_ID_LENGTH))


def new_secret() -> str:
    """A credential of 200 bits."""
    return new_id() + new_id()


def new_code() -> str:
    """A short code to read aloud. Codes can be guessed, so look-ups need a rate limit."""
    return "".join(secrets.choice(_CODE_LETTERS) for _ in range(_CODE_LENGTH))


def digest(secret: str) -> str:
    """What is stored in place of a secret. Secrets are random, so a fast hash is enough."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
