"""Every message that Python and the client say, against every language's files."""

import ast
import json
import re
from collections import Counter, defaultdict
from functools import cache
from pathlib import Path

import pytest
from fluent.syntax import FluentParser
from fluent.syntax import ast as ftl
from fluent.syntax.visitor import Visitor

import hearts
from hearts.learn import course
from hearts.messages import ENGLISH, LANGUAGES, Message, Voice, rendering, say
from hearts.messages.catalogue import source
from hearts.rules.cards import BY_CODE, Suit, from_codes
from hearts.rules.house import RULES
from hearts.rules.seats import Seat
from tests.support.pseudo import client_source, forget, reword

ROOT = Path(__file__).parents[2]
FUNCTIONS = {"AS", "CAP", "COUNT", "EITHER", "INITIAL", "NAME", "ONE", "RANK", "VOWEL", "WORDS"}
# Variants that one language may need and another not.
GRAMMAR = {"you", "zero", "one", "two", "few", "many", "other"}


class Uses(Visitor):
    """What one message draws on."""

    def __init__(self, entry):
        self.variables, self.shown, self.messages, self.forms = set(), set(), set(), set()
        self.functions, self.choices, self.text = set(), defaultdict(set), ""
        self.selecting = False
        self.visit(entry.value)

    def visit_VariableReference(self, node):
        self.variables.add(node.id.name)
        if not self.selecting:
            self.shown.add(node.id.name)

    def visit_MessageReference(self, node):
        self.messages.add(node.id.name)

    def visit_FunctionReference(self, node):
        self.functions.add(node.id.name)
        if node.id.name == "AS":
            self.forms.add(f"as-{node.arguments.positional[1].value}")
        self.visit(node.arguments)

    def visit_SelectExpression(self, node):
        self.selecting = True
        self.visit(node.selector)
        self.selecting = False
        if isinstance(node.selector, ftl.VariableReference):
            keys = {each.key.name for each in node.variants if isinstance(each.key, ftl.Identifier)}
            self.choices[node.selector.id.name] |= keys
        self.visit(node.variants)

    def visit_TextElement(self, node):
        self.text += node.value


class Half(dict):
    """The messages that Python has, or those that the client has, by key."""

    def __init__(self, text):
        body = FluentParser(with_spans=False).parse(text).body
        assert [entry.content for entry in body if isinstance(entry, ftl.Junk)] == []
        entries = [entry for entry in body if isinstance(entry, ftl.Message)]
        super().__init__((entry.id.name, Uses(entry)) for entry in entries)
        counts = Counter(entry.id.name for entry in entries)
        assert [key for key, count in counts.items() if count > 1] == [], "defined twice"

    def through(self, key, what):
        """Of a message and those that it includes."""
        included = (self.through(other, what) for other in self[key].messages if other in self)
        return getattr(self[key], what).union(*included)

    @property
    def included(self):
        return {key for uses in self.values() for key in uses.messages | uses.forms}


@cache
def halves(language):
    return Half(source(language)), Half(client_source(language))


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


@pytest.fixture(scope="module")
def shown():
    """The client's keys. `npm run check` holds each call to its English message's arguments."""
    files = (path for path in (ROOT / "web/src").rglob("*") if path.suffix in (".ts", ".svelte"))
    code = "".join(path.read_text("utf-8") for path in files if ".test." not in path.name)
    return set(re.findall(r'(?:\bt|\brich|#format)\(\s*"([\w-]+)"', code))


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_catalogue_holds_exactly_what_the_code_says(language, said, shown):
    python, client = halves(language)
    wanted = {key for key, _ in said} | python.included, shown | client.included
    assert sorted(wanted[0] - python.keys()) == [], "missing"
    assert sorted(wanted[1] - client.keys()) == [], "missing from web/"
    assert sorted({*python, *client} - wanted[0] - wanted[1]) == [], "unused"


@pytest.mark.parametrize("language", LANGUAGES)
def test_messages_are_told_apart_as_fluent_would_and_parsed_only_when_said(language):
    forget()
    Voice(language=language)(say("you"))
    bundle = rendering._bundle(language)
    assert list(bundle._sources) == list(halves(language)[0])
    assert [key for key in bundle._sources if bundle.has_message(key)] == ["you"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_message_wants_an_argument_that_it_is_not_given(language, said, shown):
    (python, client), english = halves(language), halves(ENGLISH)[1]
    calls = [(python, key, given) for key, given in said]
    calls += [(client, key, english.through(key, "variables")) for key in shown & english.keys()]
    for half in (python, client):
        calls += [(half, key, {"it"}) for key in half if key.startswith("as-")]
        assert {name for uses in half.values() for name in uses.functions} <= FUNCTIONS | {"NUMBER"}
    assert not {
        key: unknown
        for half, key, given in calls
        if key in half and (unknown := half.through(key, "variables") - given)
    }


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_translation_loses_no_argument_choice_or_tag(language):
    def tags(uses):
        return set(re.findall(r"<card>\w+</card>|</?\w+/?>", uses.text))

    lost = {}
    for own, english in zip(halves(language), halves(ENGLISH), strict=True):
        for key in own.keys() & english.keys():
            found = english.through(key, "shown") - own.through(key, "variables")
            found |= tags(english[key]) ^ tags(own[key])
            for name, choices in english[key].choices.items():
                if name in own[key].choices and not name.startswith(("card", "suit")):
                    found |= choices - own[key].choices[name] - GRAMMAR
            if found:
                lost[key] = found
    assert not lost


def test_every_house_rule_has_its_words():
    client = halves(ENGLISH)[1]
    values = {
        f"{key}-{value}"
        for key, rule in RULES.items()
        for value in rule.metadata.get("choices", ())
    }
    switches = {key for key, rule in RULES.items() if rule.default is False}
    assert client["rule-label"].choices["rule"] == set(RULES)
    assert client["rule-choice"].choices["choice"] == values
    assert client["rule-sentence"].choices["rule"] == values | switches


def test_a_translator_has_the_same_functions_as_in_the_client(monkeypatch):
    forms = json.loads((ROOT / "tests/cases/forms.json").read_text("utf-8"))
    own = [f"case{at} = {case['message']}" for at, case in enumerate(forms["cases"])]
    kinds = {
        "card": BY_CODE.get,
        "cards": from_codes,
        "suit": lambda letter: Suit("CDHS".index(letter)),
        "player": lambda _: Seat.N,
    }
    reword(monkeypatch, lambda text: "\n".join([text, *forms["ftl"], *own]))
    try:
        for at, case in enumerate(forms["cases"]):
            given = case["given"]
            player = given.get("player", {})
            voice = Voice(Seat.N if player.get("you") else None, [player.get("name", "")] * 4)
            typed = {name: kinds.get(name, lambda it: it)(one) for name, one in given.items()}
            assert voice(say(f"case{at}", **typed)) == case["text"]
    finally:
        forget()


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
