"""Texts that are nothing like prose still resolve. Each is longer than one piece of the parser's."""

import pytest

from coref_logic.core import ResolverCore

TEXTS = {
    "one long word": "a" * 100_000,
    "one pronoun": "he " * 2_100,
    "no full stop": "the gardener followed her neighbour and " * 160,
    "deep nesting": "(the gardener " * 450 + ")" * 200,
    "unclosed quotes": "“Elizabeth answered " * 320,
}


@pytest.mark.parametrize("text", TEXTS.values(), ids=TEXTS)
def test_the_result_is_sound(text):
    document = ResolverCore(parser="en_core_web_md", singletons=True)(text)
    assert "".join(text[start:end] for start, end in document.words) == text.replace(" ", "")
    assert all(text[m.start : m.end] == m.text for entity in document.entities for m in entity.mentions)
