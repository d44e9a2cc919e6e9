"""The paragraphs that a browser would show of the HTML in an e-mail, a book or a Word file."""

import html
import re
from itertools import accumulate
from typing import TYPE_CHECKING

from coref_logic.text.markup import BLOCK_TAGS, RAISED

if TYPE_CHECKING:
    from selectolax.lexbor import LexborNode

_HIDDEN_TAGS = ("title", "script", "style", "template", "desc", "metadata", "annotation", "rt", "rp")
_HIDDEN_ATTRIBUTE = re.compile(
    r"hidden=|style=(.*;)?\s*+display\s*+:\s*+none\b(?!.*;\s*+display\s*+:)"
    r"|(epub:type|role)=.*\b(pagebreak|backlink|toc|page-list|landmarks)\b",
    re.IGNORECASE | re.DOTALL,
)
_PREFORMATTED = ("pre", "xmp", "plaintext", "textarea")
_ENDS_PARAGRAPH = BLOCK_TAGS | {*_PREFORMATTED, "text"}  # The last is SVG's.
# The standard's algorithm searches the open elements at each tag, which takes hours if a million are open.
_MOST_OPEN = 20_000
_NEEDS_END_TAG = re.compile(
    r"<(/?)(?!(?:p|li|t[dhr]|d[dt]|option|br|hr|img|input|col|wbr|meta)\b)[a-z]", re.I
)
_XML_ONLY = re.compile(
    r"<!--.*?(?:-->|\Z)|<!\[CDATA\[(.*?)(?:\]\]>|\Z)"
    r"""|<(?!br\b)([\w:-]++)((?>(?:"[^"<]*+"|'[^'<]*+'|[^<>"'/]|/(?!>))*))/>""",
    re.DOTALL,
)


def xhtml_paragraphs(text: str) -> list[tuple[int, str]]:
    """Books are seldom well-formed enough for an XML parser, so what HTML lacks is written HTML's way."""

    def as_html(found: re.Match[str]) -> str:
        return f"<{found[2]}{found[3]}></{found[2]}>" if found[2] else html.escape(found[1] or "")

    return html_paragraphs(_XML_ONLY.sub(as_html, text))


def html_paragraphs(text: str) -> list[tuple[int, str]]:
    """Each with the number of block quotations around it."""
    from selectolax.lexbor import LexborHTMLParser

    if max(accumulate(-1 if end else 1 for end in _NEEDS_END_TAG.findall(text)), default=0) > _MOST_OPEN:
        raise ValueError(f"its HTML leaves more than {_MOST_OPEN:,} elements open")
    found: list[tuple[int, str]] = []
    words: list[str] = []
    depth = dict.fromkeys(("blockquote", "sup", *_PREFORMATTED), 0)
    # Each node is met on entering (1) and on leaving (-1). A page may nest deeper than Python recurses.
    stack = [(root, 1)] if (root := LexborHTMLParser(text).root) else []
    while stack:
        node, step = stack.pop()
        if (data := node.text_content) is not None:
            data = data.translate(RAISED) if depth["sup"] and "[" not in data else data
            words.append(data if any(depth[tag] for tag in _PREFORMATTED) else data.replace("\n", " "))
        elif node.tag == "br":
            words.append("\n")
        elif node.is_element_node and not _is_hidden(node):
            if node.tag in _ENDS_PARAGRAPH:
                found += [(depth["blockquote"], part) for part in tidy_paragraphs("".join(words))]
                words.clear()
            if node.tag in depth:
                depth[node.tag] += step
            if step > 0:
                stack += [(node, -1), *((child, 1) for child in reversed(list(node.iter(include_text=True))))]
    return found


def tidy_paragraphs(text: str) -> list[str]:
    """With single spaces. An empty line divides paragraphs."""
    lines = "\n".join(" ".join(line.split()) for line in text.split("\n"))
    return list(filter(None, re.split("\n\n+", lines.strip())))


def _is_hidden(node: "LexborNode") -> bool:
    if node.tag in ("html", "body"):  # Hidden only until a script has run.
        return False
    attributes = (f"{name}={value}" for name, value in node.attributes.items())
    return node.tag in _HIDDEN_TAGS or any(map(_HIDDEN_ATTRIBUTE.match, attributes))
