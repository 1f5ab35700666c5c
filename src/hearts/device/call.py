"""A call on a device, which has one player and nobody to be protected from."""

from hearts.api.call import Call, Host, Limit
from hearts.store.tokens import new_id
from hearts.store.unsent import Unsent

SECRET = "this device"
# No server's id has this letter, so a page can tell where a room is.
_MARK = "o"


class DeviceCall(Call):
    def __init__(self, host: Host, unsent: Unsent, known: str | None) -> None:
        super().__init__(host, known)
        self.unsent = unsent

    async def _adopt(self) -> str:
        return (await self.store.players.adopt(SECRET)).id

    def spend(self, limit: Limit) -> None:
        pass

    def new_room_id(self) -> str:
        return _MARK + new_id()

    def forget_player(self) -> None:
        pass
