"""The votes whose weights are the encoder's grades. The learned votes then add what the grades lack."""

_FIT = """\
% Count {percent}% of the encoder's points for A being the antecedent of M.
vote({prefix}encoder_fit, W, A, M) :- contexts_fit(A, M, N), W = N * {percent} / 100."""
_EDGES = """\
% Count the encoder's points for the variant having its phrase's right edges.
mention_vote({prefix}encoder_edges, N, M) :- better_edges(M, N)."""
_MENTION = """\
% Count the encoder's points for the phrase being a mention.
mention_vote({prefix}encoder_mention, N, M) :- likely_mention(M, N)."""

# Less than all, since other votes give some of the same evidence; those of a base give much of it.
_PERCENT, _PERCENT_ON_BASE = 80, 40


def graded_votes(prefix: str, *, singletons: bool, has_base: bool) -> list[str]:
    templates = [_FIT] if has_base else [_MENTION if singletons else _EDGES, _FIT]
    percent = _PERCENT_ON_BASE if has_base else _PERCENT
    return [text.format(prefix=f"{prefix}_" if prefix else "", percent=percent) for text in templates]
