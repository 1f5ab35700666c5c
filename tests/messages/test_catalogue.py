"""Every `say` in the source against every language's files."""

import ast
import json
from pathlib import Path

import pytest
from fluent.syntax import FluentParser
from fluent.syntax import ast as ftl
from fluent.syntax.visitor import Visitor

import hearts
from hearts.learn import course
from hearts.messages import LANGUAGES, Message, Voice, say
from hearts.messages.catalogue import source
from hearts.rules.cards import Suit, from_codes
from hearts.rules.seats import Seat


class References(Visitor):
    def __init__(self, entry):
        self.variables, self.messages = set(), set()
        self.visit(entry)

    def visit_VariableReference(self, node):
        self.variables.add(node.id.name)

    def visit_MessageReference(self, node):
        self.messages.add(node.id.name)


def keys_of(node):
    if isinstance(node, ast.IfExp):
        return keys_of(node.body) + keys_of(node.orelse)
    assert isinstance(node, ast.Constant), f"write the key out: {ast.unparse(node)}"
    return [node.value]


@pytest.fixture(scope="module")
def said():
    """The course's keys follow from its data, and take no arguments."""
    taught = [
        (message.key, set())
        for chapter in course.chapters().values()
        for message in (*chapter.texts.values(), *(step.text for step in chapter.steps))
    ]
    return taught + [
        (key, {keyword.arg for keyword in node.keywords})
        for path in Path(hearts.__file__).parent.rglob("*.py")
        if "say(" in (text := path.read_text("utf-8"))
        for node in ast.walk(ast.parse(text))
        if isinstance(node, ast.Call) and getattr(node.func, "id", None) == "say"
        for key in keys_of(node.args[0])
    ]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_catalogue_holds_exactly_what_the_code_says(language, said):
    body = FluentParser(with_spans=False).parse(source(language)).body
    assert [entry.content for entry in body if isinstance(entry, ftl.Junk)] == []
    entries = [entry for entry in body if isinstance(entry, ftl.Message)]
    uses = {entry.id.name: References(entry) for entry in entries}
    assert len(uses) == len(entries), "a key is defined twice"

    def variables(key):
        return uses[key].variables.union(*map(variables, uses[key].messages))

    wanted = {key for key, _ in said}.union(*(one.messages for one in uses.values()))
    assert wanted - set(uses) == set(), "missing"
    assert set(uses) - wanted == set(), "unused"
    assert [(key, given) for key, given in said if not variables(key) <= given] == []


def test_a_message_comes_back_from_storage_with_its_types():
    cards = from_codes(["2C", "QS"])
    message = say("any", cards=cards, suit=Suit.CLUBS, seat=Seat.N, number=0, text="x", odds=0.5)
    restored = Message.from_json(json.loads(json.dumps(message.to_json())))
    assert repr(restored) == repr(message)


def test_arguments_are_shown_in_the_readers_words():
    def shown(argument, **voice):
        return Voice(**voice)(say("list", most=argument, last="x", joint="or"))[: -len(" or x")]

    assert shown(from_codes(["2C", "TD", "QS"])) == "2♣, 10♦ and Q♠"
    assert shown(-10) == "−10"
    assert shown(Suit.HEARTS) == "hearts"
    assert shown((Seat.N, Seat.E), you=Seat.N) == "you and East"
    assert shown(Seat.E, names=["a", "{ $x } <b>", "c", "d"]) == "{ $x } <b>"


def test_a_missing_argument_is_an_error():
    with pytest.raises(ValueError, match="suit"):
        Voice()(say("suit"))
