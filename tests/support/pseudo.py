"""English with longer words and no plain letters, so that hard-coded and clipped text stand out."""

import re
from pathlib import Path

from fluent.syntax import FluentParser, FluentSerializer
from fluent.syntax.visitor import Transformer

from hearts.messages import catalogue, rendering

HOME = Path(catalogue.__file__).parent
SHARED = ("words.ftl", "scores.ftl")

_PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
_MARKED = "áƀçďéƒğĥíĵķĺɱñóþɋŕšţúṽŵẋýžÁƁÇĎÉƑĞĤÍĴĶĹṀÑÓÞɊŔŠŢÚṼŴẊÝŽ"
# Doubling these makes English about 30% longer, as French and Spanish often are.
_LETTERS = {
    ord(plain): marked * (2 if plain in "aeio" else 1)
    for plain, marked in zip(_PLAIN, _MARKED, strict=True)
}
_KEPT = re.compile(r"(<card>\w+</card>|</?\w+/?>|\b[JQKA](?=[♣♦♥♠]|$))")


def pseudo(text):
    """Letter by letter, so that a part of a message becomes a part of its translation."""
    parts = _KEPT.split(text)
    return "".join(part if at % 2 else part.translate(_LETTERS) for at, part in enumerate(parts))


class _Lengthen(Transformer):
    def visit_TextElement(self, node):
        node.value = pseudo(node.value)
        return node


def translated(source):
    return FluentSerializer().serialize(_Lengthen().visit(FluentParser().parse(source)))


def client_source(language):
    """What `web/build/languages.js` gathers."""
    files = [*(HOME / language / name for name in SHARED), *HOME.glob(f"{language}/web/*.ftl")]
    return "\n".join(file.read_text("utf-8") for file in files)


def reword(patch, change):
    """Pass Python's messages through `change`. Call `forget` once the patch is undone."""
    patch.setattr(rendering, "source", lambda language: change(catalogue.source(language)))
    forget()


def forget():
    rendering._bundle.cache_clear()
    rendering._rendered.cache_clear()
