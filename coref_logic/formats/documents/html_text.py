"""The paragraphs of the HTML in a book or an e-mail, or of the HTML that a Word file is turned into."""

import re
from html.parser import HTMLParser

from coref_logic.text.markup import BLOCK_TAGS, RAISED

_HIDDEN_TAGS = ("title", "script", "style", "template", "svg", "rt", "rp")
_HIDDEN_ATTRIBUTE = re.compile(
    r"hidden=|style=.*display: *none|(epub:type|role)=.*(pagebreak|backlink|toc|page-list|landmarks)\b"
    r"|href=#(foot|end)note-ref-"
)
_NEVER_CLOSED = ("br", "hr", "img", "input", "meta", "link")


def html_paragraphs(html: str) -> list[tuple[int, str]]:
    """Each with the number of block quotations around it."""
    reader = _Reader()
    reader.feed(html)
    reader.close()
    reader.end_paragraph()
    return reader.paragraphs


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.paragraphs: list[tuple[int, str]] = []
        self._words: list[str] = []
        self._hidden: list[str] = []
        self._open = dict.fromkeys(("blockquote", "sup", "pre"), 0)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if self._hidden:
            self._hidden += [tag] * (tag == self._hidden[0])
        elif tag in _HIDDEN_TAGS or any(_HIDDEN_ATTRIBUTE.match(f"{name}={value}") for name, value in attrs):
            self._hidden += [tag] * (tag not in _NEVER_CLOSED)
        elif tag == "br":
            self._words.append("\n")
        else:
            self._edge(tag, 1)

    def handle_endtag(self, tag: str) -> None:
        if not self._hidden:
            self._edge(tag, -1)
        elif tag == self._hidden[0]:
            self._hidden.pop()

    def handle_data(self, data: str) -> None:
        if not self._hidden:
            words = data.translate(RAISED) if self._open["sup"] and "[" not in data else data
            self._words.append(words if self._open["pre"] else words.replace("\n", " "))

    def _edge(self, tag: str, step: int) -> None:
        if tag in BLOCK_TAGS or tag == "pre":
            self.end_paragraph()
        if tag in self._open:
            self._open[tag] = max(0, self._open[tag] + step)

    def end_paragraph(self) -> None:
        text = "\n".join(" ".join(line.split()) for line in "".join(self._words).split("\n"))
        parts = re.split("\n\n+", text.strip())
        self.paragraphs += [(self._open["blockquote"], part) for part in parts if part]
        self._words.clear()
