"""What can go wrong with storage. Every message is one line, fit to show, with no password."""


class StoreError(Exception):
    """The base of every storage error."""


class UnusableDatabaseError(StoreError):
    """The database cannot be opened, and trying again will not help until someone acts."""


class DatabaseInUseError(UnusableDatabaseError):
    """Another server holds this SQLite file."""


class UnavailableError(StoreError):
    """The database is down or full. A write that raised this may or may not have been saved."""


class DiskError(UnavailableError):
    """A browser's storage is full, or else refused."""

    def __init__(self, *, full: bool) -> None:
        super().__init__("The storage is full." if full else "The storage is refused.")
        self.full = full


class ConflictError(StoreError):
    """Someone else appended to the room first, or it is gone. Nothing was saved."""
