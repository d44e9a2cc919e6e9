import pytest

from coref_logic.ruleset.loading import check_ruleset
from coref_logic.ruleset.sources import shipped_names

LINK = "link(r, 50, A, M) :- candidate(A, M), "
USE = "\nvote(use, 1, M) :- sentence(M, N), n(N)."

ERRORS = [
    (LINK + "same_haed(A, M).", "1:39", "unknown predicate `same_haed/2`; did you mean `same_head/2`?"),
    (LINK + "same_head(M).", "1:39", "wrong number of arguments in `same_head/1`; write `same_head(A, M)`"),
    (LINK + "barred(A, M).", "1:39", "internal to rules/"),
    (LINK + "not link(r, 50, A, M).", "1:43", "cannot read `link/4`"),
    (LINK + "entity(A, _).", "1:39", "cannot read `entity/2`"),
    ("lnik(r, 50, A, M) :- same_head(A, M).", "1:1", "did you mean `link(Name, Confidence, A, M)`?"),
    ("link(r, A, M) :- same_head(A, M).", "1:1", "wrong number of arguments in `link/3`"),
    (LINK + "gender(M, femal).", "1:49", "never holds `femal`; did you mean `female`?"),
    (LINK + 'gender(M, "female").', "1:49", "did you mean `female`?"),
    (LINK + "gender(M, G), G != femal.", "1:58", "never holds `femal`"),
    (LINK + "1 < #count { X : gender(X, femal) }.", "1:66", "never holds `femal`"),
    (LINK + "head(M, tenant).", "1:47", 'write "tenant" in quotes'),
    (LINK + 'head(M, "Tenant").', "1:47", 'lower case; write "tenant"'),
    (LINK + 'head("it", _).', "1:44", "takes a mention"),
    (LINK + 'sentences_apart(A, M, "1").', "1:61", "takes a number"),
    (LINK + "head(M, W), gender(A, W).", "1:61", "`W` is a string in `head`"),
    ("link(r, 50, A, M) :- definite(M).", "1:13", "add the condition `candidate(A, M)`"),
    (LINK + "not head(M, W).", "1:51", "unsafe variable `W`"),
    (LINK + "not not head(M, W).", "1:55", "unsafe variable `W`"),
    (LINK + "N < 2.", "1:39", "unsafe variable `N`"),
    (LINK + "1 < #count { X : definite(M) }.", "1:52", "unsafe variable `X`"),
    ("must_link(_, M) :- definite(M).", "1:11", "unsafe variable `_`"),
    (LINK + "definite(M), not definite(M).", "1:56", "contradicts `definite(M)`"),
    (LINK + "gender(M, male), not gender(M, _).", "1:60", "contradicts"),
    (LINK + "same_text(A, M), not same_head(A, M).", "1:60", "contradicts `same_text(A, M)`"),
    (LINK + 'head(M, "a"), head(M, "b").', "1:53", "contradicts"),
    (LINK + "sentences_apart(A, M, N), N < 2, 1 < N.", "1:72", "contradicts `N < 2`"),
    (LINK + "A < M, M < A.", "1:46", "contradicts"),
    ("link(r, 101, A, M) :- same_head(A, M).", "1:9", "from 0 to 100"),
    ("link(r, high, A, M) :- same_head(A, M).", "1:9", "is no figure"),
    ('link("r", 1, A, M) :- same_head(A, M).', "1:6", "cannot be a rule's name"),
    (
        LINK + "definite(M).\nlink(r, 51, A, M) :- same_head(A, M).",
        "2:1",
        "already names the rule at a.lp:1:1",
    ),
    (LINK + "definite(M).\nstrategy(best_first).\n" + LINK + "definite(A).", "3:1", "already names"),
    ("vote(rule, 1, M) :- definite(M).\ndisabled(rlue).", "2:10", "did you mean `rule`?"),
    ("weight(unheard_of, 1).", "1:8", "no loaded rule is named `unheard_of`"),
    (LINK + "definite(M).\nweight(r, -5).", "2:11", "from 0 to 100"),
    ("strategy(closest).", "1:10", "did you mean `closest_first`?"),
    ("n(1) :- not m.\nm :- n(1)." + USE, "1:13", "not stratified: `n/1` depends on `m/0`"),
    ("n(1) :- not not n(1)." + USE, "1:17", "not stratified"),
    ("n(1) :- 0 = #count { X : n(X) }." + USE, "1:26", "not stratified"),
    ("mention_vote(r, -1, M) :- same_head(_, M).", "1:27", "not stratified"),
    ("n(0). n(N + 1) :- n(N)." + USE, "1:7", "ever new values of `N + 1`"),
    ("n(0). n(K) :- n(N), K = N + 1, N > -1." + USE, "1:7", "ever new values"),
    ("n(0). n(N) :- n(N - 1)." + USE, "1:7", "ever new values"),
    ("n(0). n(N - 1) :- n(N), N < 5." + USE, "1:7", "ever new values"),
    ("n(0). n(f(N)) :- n(N)." + USE, "1:7", "ever new values"),
    ("n(0). n(N + 1) :- n(N), N < 2000000000." + USE, "1:7", "ever new values"),
    ("n(0). n(S) :- n(N), S = #sum { N, a; 1, b }." + USE, "1:7", "ever new values"),
    ("n(0). n(N + 1) :- m(N). m(N) :- n(N)." + USE, "1:7", "ever new values"),
    ("n(1..2000000000)." + USE, "1:1", "never finish grounding"),
    ("n(X + Y) :- X = 1..5000, Y = 1..50 * 100." + USE, "1:13", "never finish grounding"),
    ('gender_of("Dr Okafor", woman).', "1:24", "is not a gender"),
    ('same(company, "Acme").', "1:1", "in double quotes"),
    ('is_mention("x") :- definite(_).', "1:1", "no condition but"),
    ('refers_to("He left", "she", "Jane").', "1:1", 'does not hold "she"'),
    (
        'same("a", "b").\ndifferent("b", "a") :- document("d").',
        "2:1",
        'contradicts `same("a", "b")` at a.lp:1:1',
    ),
    ('called("a", "b").\ncalled("a", "c").', "2:1", "contradicts"),
]

WARNINGS = [
    ("", "1:1", "this file is empty"),
    (LINK + "not gender(M, (male; female)).", "1:43", "so nearly always; to deny them all"),
    (LINK + "same_head(M, A).", "1:39", "takes the antecedent first"),
    ("candidate(A, M) :- same_head(A, M).", "1:20", "so this adds none"),
    (LINK + "definite(M), definite(M).", "1:52", "is repeated"),
    (LINK + "same_text(A, M), same_head(A, M).", "1:56", "follows from `same_text(A, M)`"),
    (LINK + "gender(M, male), gender(M, female).", "1:56", "must both hold"),
    ("cannot_link(X, Y) :- gender(X, male), gender(Y, female).", "1:39", "square of the document"),
    ("must_link(X, Y) :- head(X, W), head(Y, W), X < Y.", "1:32", "square of the document"),
    (LINK + "definite(N).", "1:39", "every `N` is paired with every `A`"),
    ("vote(r, 1, M) :- definite(M), 1 < #count { X : definite(X), X < M }.", "1:48", "square"),
    ("spare(M) :- definite(M).", "1:1", "nothing uses the helper `spare/1`"),
    ('gender(M, female) :- head(M, "okafor").', "1:1", "hides the vocabulary's predicate"),
    ("rank(dr).\n" + LINK + "head(M, W), rank(W).", "2:51", 'write "dr" in quotes'),
    ("sort(M, person) :- definite(M).\n" + LINK + "sort(M, persn).", "2:47", "did you mean `person`?"),
    ("%! big(M): {X} is big.\nbig(M) :- definite(M).\n" + LINK + "big(M).", "2:1", "`{X}` is no argument"),
]

SOUND = [
    "% Nothing yet.",
    LINK + "definite(M).\n" + LINK + "definite(A).",
    "link(r, 50, A, M) :- same_head(A, M), sentences_apart(A, M, N), 1 <= N <= 3, not gender(M, _).",
    "link(r, 90 - N, A, M) :- sentences_apart(A, M, N).",
    LINK + 'written(M, "Tenant"), tail(M, of), tail(M, clause).',
    LINK + "same_head(X, A), definite(X).",
    "same(A, M) :- same_head(A, M).\n" + LINK + "same(A, M).",
    "%! big(M): {M} is big.\nbig(M) :- definite(M).",
    "candidate(A, M) :- definite(M), D = 1..20, A = M - D, definite(A).",
    "n(0). n(N + 1) :- n(N), N < 100." + USE,
    "n(9). n(K) :- n(N), K = N - 1, K >= 0." + USE,
    "n(0). n(N + 1) :- n(N), sentence(_, N + 1)." + USE,
    "n(0). n(K) :- n(N), K = N + 1, sentence(_, K)." + USE,
    "n(0). n((N + 1) \\ 5) :- n(N)." + USE,
    "chain(A, M) :- same_head(A, M). chain(A, M) :- chain(A, X), same_head(X, M).\n" + LINK + "chain(A, M).",
    "vote(r, 1, M) :- head(M, W), N = #count { X : head(X, W) }, N > 2.",
    'called("a", "b") :- document("1").\ncalled("a", "c") :- document("2").',
]


@pytest.mark.parametrize(("text", "place", "message"), ERRORS)
def test_errors(findings, text, place, message):
    (error,) = [finding for finding in findings(text) if finding.is_error]
    assert message in error.message
    assert str(error.place) == f"a.lp:{place}"


@pytest.mark.parametrize(("text", "place", "message"), WARNINGS)
def test_warnings(findings, text, place, message):
    (warning,) = findings(text)
    assert message in warning.message
    assert (str(warning.place), warning.is_error) == (f"a.lp:{place}", False)


@pytest.mark.parametrize("text", SOUND)
def test_sound_rules_pass_in_silence_and_run(findings, load, answer, text):
    assert findings(text) == ()
    assert "mention(1)" in answer(load(text), "span(1).")


@pytest.mark.parametrize("names", [[], *([name] for name in shipped_names())], ids=str)
def test_shipped_rules_have_no_faults(names):
    faults = [f for f in check_ruleset(names) if f.is_error or "nearly always" in f.message]
    assert list(map(str, faults)) == []
