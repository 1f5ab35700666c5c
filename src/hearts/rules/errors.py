"""Why input is refused."""

from hearts.messages import Message, Speech, Voice


class HeartsError(ValueError):
    """A refusal, with a stable `code` for programs and a `message` for people."""

    def __init__(self, code: str, message: Message | Speech | str) -> None:
        """Plain text is for what only an operator or a programmer reads."""
        super().__init__(code, message)
        self.code = code
        self.said = message

    @property
    def message(self) -> str:
        return self.said if isinstance(self.said, str) else Voice()(self.said)

    def __str__(self) -> str:
        return self.message


class MalformedError(HeartsError):
    """The input cannot be read: an unknown card, field or value."""


class IllegalError(HeartsError):
    """The input can be read, but the rules forbid it or no deal could lead to it."""
