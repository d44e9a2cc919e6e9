"""The view for a terminal: the text with each mention as `[words]entity`, then the entities."""

import re
from collections import Counter
from collections.abc import Callable, Iterator

from rich.color import ColorSystem
from rich.console import Console
from rich.style import Style

from coref_logic.document import Document, Entity
from coref_logic.formats.rendering import Rendered
from coref_logic.formats.result_tables import one_line

# The terminal's own colours, which suit its background, whether light or dark.
_HUES = ("cyan", "magenta", "green", "yellow", "blue", "red")
_STYLES = [Style(color=hue, bold=bold) for bold in (True, False) for hue in _HUES]
_BOLD, _DIM = Style(bold=True), Style(dim=True)
_UNSAFE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_FORMS_LISTED = 12
_Paint = Callable[[str, Style], str]


def wants_colour() -> bool:
    """Whether standard output is a terminal that shows colour; `NO_COLOR` turns it off."""
    console = Console()
    return console.color_system is not None and not console.no_color and not console.legacy_windows


def harmless(text: str) -> str:
    """The text without the characters that would command a terminal."""
    return _UNSAFE.sub("\ufffd", re.sub("\r\n|[\r\v\f]", "\n", text))


def render(document: Document, colour: bool) -> Rendered:
    # Styles are applied piece by piece: laying a novel out as one Rich Text takes many times longer.
    def paint(text: str, style: Style) -> str:
        return style.render(harmless(text), color_system=ColorSystem.STANDARD if colour else None)

    entities = document.entities or ()
    parts = [
        paint(f"── {one_line(document.id)} ──", _BOLD),
        "".join(_marked(document, paint)).strip("\n"),
        "",
    ]
    width = max((len(str(entity.id)) for entity in entities), default=0)
    parts += [_listed(entity, width, paint) for entity in entities] or ["No entities."]
    return Rendered(document.id, "\n".join(parts) + "\n")


def _style(entity: Entity) -> Style:
    return _STYLES[(entity.id - 1) % len(_STYLES)]


def _marked(document: Document, paint: _Paint) -> Iterator[str]:
    pairs = document.mentions
    edges = [(mention.start, True, n) for n, (_, mention) in enumerate(pairs)]
    edges += [(mention.end, False, -n) for n, (_, mention) in enumerate(pairs)]
    opened: dict[int, Style] = {}
    at = 0
    for place, opens, number in sorted(edges):
        between = document.text[at:place]
        yield paint(between, next(reversed(opened.values()))) if opened else harmless(between)
        entity, at = pairs[abs(number)][0], place
        if opens:
            opened[number] = _style(entity)
            yield paint("[", opened[number])
        else:
            yield paint("]", opened.pop(-number)) + paint(str(entity.id), _DIM)
    yield harmless(document.text[at:])


def _listed(entity: Entity, width: int, paint: _Paint) -> str:
    forms = Counter(one_line(mention.text) for mention in entity.mentions)
    shown = forms.most_common(_FORMS_LISTED) if len(forms) > _FORMS_LISTED else list(forms.items())
    listed = [form if count == 1 else f"{form} ×{count}" for form, count in shown]
    if len(forms) > len(shown):
        listed.append(f"{len(forms) - len(shown)} more")
    kind = f" ({one_line(entity.type)})" if entity.type else ""
    kind += f" = {' + '.join(map(str, entity.members))}" if entity.members else ""
    title = paint(f"{entity.id:>{width}}  {entity.label}", _style(entity))
    return title + harmless(f"{kind}: {' · '.join(listed)}")
