"""For the property that every word of a generated document comes out once and in order."""

import re
import warnings
from itertools import count

from hypothesis import strategies as st

from coref_logic.formats.reading import read_documents


class Words:
    """Hands out words that differ, and remembers those that a reader must keep."""

    def __init__(self):
        self.kept, self._numbers = [], count()

    def _next(self):
        return "zq" + str(next(self._numbers)).translate(str.maketrans("0123456789", "abcdefghij"))

    def shown(self, many=1):
        self.kept += [self._next() for _ in range(many)]
        return " ".join(self.kept[-many:])

    def hidden(self):
        return self._next()

    def fill(self, template):
        """`@` becomes a word that is shown, and `~` one that is not."""
        return re.sub("[@~]", lambda mark: f" {self.shown() if mark[0] == '@' else self.hidden()} ", template)

    def check(self, path, data):
        path.write_bytes(data)
        with warnings.catch_warnings(action="error"):
            text = "\n".join(document.text for document in read_documents([path]))
        assert re.findall(r"\w*zq\w*", text) == self.kept


def nested(leaves, wrappers):
    """Templates in which any run of the leaves stands in any of the wrappers, at `{}`."""

    def wrapped(inner):
        return st.builds(
            lambda outer, parts: outer.replace("{}", "".join(parts)),
            st.sampled_from(wrappers),
            st.lists(inner, max_size=3),
        )

    trees = st.recursive(st.sampled_from(leaves), wrapped, max_leaves=6)
    return st.lists(trees, max_size=4).map("".join)


HTML = nested(
    [
        *("@", "<p>@", "<li>@", "@<br>@", "<!--~-->", "<img hidden/>", "<script>if (a<b) ~</script>"),
        *('<p style="color:red; DISPLAY : none">~<p>@</p>', "<ul><li hidden>~<li>@</ul>"),
        '<table><col style="display:none"><tr><td hidden>~<td>@</table>',
        *(
            "<div hidden><div>~</div>~</div>",
            '<span style="mso-display:none">@</span>',
            "<ruby>@<rt>~</rt></ruby>",
        ),
    ],
    [f"<{tag}>{{}}</{tag}>" for tag in ("div", "b", "blockquote", "pre", "my-own", "section", "noscript")],
)
