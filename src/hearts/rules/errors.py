"""Why input is refused."""


class HeartsError(ValueError):
    """A refusal, with a stable `code` for programs and a `message` for people."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return self.message


class MalformedError(HeartsError):
    """The input cannot be read: an unknown card, field or value."""


class IllegalError(HeartsError):
    """The input can be read, but the rules forbid it or no deal could lead to it."""
