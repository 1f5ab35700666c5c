"""The anonymous cookie: a random secret that only the browser and its requests ever hold."""

import re
from http.cookies import SimpleCookie

from starlette.requests import HTTPConnection

from hearts.store.tokens import new_secret

NAME = "hearts"

_SECRET = re.compile(r"[a-z0-9]{40}")
# The longest life that browsers allow. Each page load renews it.
_SECONDS = 400 * 24 * 3600


class Credential:
    """The secret of one request. Whenever it is new, the response sets it as the cookie."""

    def __init__(self, connection: HTTPConnection) -> None:
        sent = connection.cookies.get(NAME, "")
        self.new = not _SECRET.fullmatch(sent)
        self.secret = new_secret() if self.new else sent

    def replace(self, secret: str | None = None) -> None:
        """Make the browser someone else: the owner of `secret`, or a stranger."""
        self.secret = secret or new_secret()
        self.new = True

    def header(self, *, secure: bool) -> str:
        """The value for Set-Cookie."""
        morsel = SimpleCookie({NAME: self.secret})[NAME]
        morsel.update({"path": "/", "max-age": str(_SECONDS), "samesite": "Lax"})
        morsel["httponly"] = True
        morsel["secure"] = secure
        return morsel.OutputString()


def credential_of(connection: HTTPConnection) -> Credential:
    """The credential that the guard attached to this request."""
    credential: Credential = connection.state.credential
    return credential
