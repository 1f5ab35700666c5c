"""Bringing a database up to this release's schema, and refusing one that is ahead of it."""

from pathlib import Path

from sqlalchemy import Connection, inspect, text

from hearts.store.errors import UnusableDatabaseError
from hearts.store.schema import metadata

# Listed here, oldest first, so that an ordinary start need not import Alembic.
REVISIONS = ("0001", "0002")
VERSION_TABLE = "hearts_version"


def revision_of(connection: Connection) -> str | None:
    """The database's revision, or None if it has no schema yet. Writes nothing.

    Raises UnusableDatabaseError if a later release or another program made it.
    """
    tables = inspect(connection).get_table_names()
    if VERSION_TABLE not in tables:
        if tables:
            raise UnusableDatabaseError(
                "The database holds another program's tables. Give Hearts an empty one."
            )
        return None
    found: str | None = connection.scalar(text("SELECT version_num FROM hearts_version"))
    if found not in REVISIONS:
        raise UnusableDatabaseError(
            f"The database was made by a newer version of Hearts (schema {found}; this one knows"
            f" up to {REVISIONS[-1]}) and was left untouched. Upgrade Hearts to open it."
        )
    return found


def create(connection: Connection) -> None:
    """Give an empty database what `upgrade` would, without the time that Alembic takes to load."""
    metadata.create_all(connection, checkfirst=False)
    connection.execute(text("CREATE TABLE hearts_version (version_num VARCHAR(32) PRIMARY KEY)"))
    connection.execute(text("INSERT INTO hearts_version VALUES (:last)"), {"last": REVISIONS[-1]})


def upgrade(connection: Connection, revision: str = REVISIONS[-1]) -> None:
    """Migrate up to `revision` inside the caller's transaction."""
    if connection.dialect.name == "postgresql":
        # Servers started together take turns; the later ones find the work done.
        connection.execute(text("SELECT pg_advisory_xact_lock(hashtext('hearts migration'))"))
    if revision_of(connection) == revision:
        return
    from alembic import command, config

    settings = config.Config(attributes={"connection": connection})
    settings.set_main_option("script_location", str(Path(__file__).parent).replace("%", "%%"))
    command.upgrade(settings, revision)
