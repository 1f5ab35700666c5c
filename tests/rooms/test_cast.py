import re
from pathlib import Path

from hearts.rooms import commands
from hearts.rooms.cast import CAST
from hearts.rules.seats import Seat
from tests.support.rooms import Table

DRAWINGS = Path(__file__).parents[2] / "web/src/lib/faces/computers.ts"


def test_every_computer_has_a_drawing_and_is_billed_at_its_level():
    drawn = re.findall(r"^  (\w+): \[$", DRAWINGS.read_text(), re.MULTILINE)
    assert set(drawn) == {name for names in CAST.values() for name in names}
    for level, (north, east, _, west) in CAST.items():
        assert f'{level}: ["{west}", "{north}", "{east}"]' in DRAWINGS.read_text()


def test_computers_give_way_to_people_of_the_same_name():
    table = Table()
    assert table.room.names == ("Milo", "Tilly", "Player 1", "Pip")
    table.ask("ana", commands.Rename("milo"))
    assert table.room.names == ("Bao", "Tilly", "milo", "Pip")
    table.ask("ana", commands.Sit(Seat.E))
    assert table.room.names == ("North", "milo", "Bao", "Pip")


def test_friends_see_the_face_that_someone_picks():
    table = Table.started("ben")
    table.ask("ben", commands.PickFace("beard"))
    assert [member.face for member in table.seen_by("ana").members] == [None, "beard"]
    sequence = table.room.sequence
    table.ask("ben", commands.PickFace("beard"))
    assert table.room.sequence == sequence
