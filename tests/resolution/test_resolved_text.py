import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from marked import resolve
from support import run_cli, shared

from coref_logic import Document, Resolver, to_original_offset, to_resolved_offset
from coref_logic.resolution.names import LONGEST_NAME


def cases(table):
    """Each marked text, and under it the end of its resolved text."""
    return [tuple(line.strip() for line in case.splitlines()) for case in table.strip().split("\n\n")]


REPLACED = cases("""
    {1 Ann} left, and {1 her} dog followed {1 her}. The dog is {1 hers}.
    Ann's dog followed Ann. The dog is Ann's.

    {1 James} lost {1 his} hat.
    lost James's hat.

    {1 The boys} say that the ball is {1 theirs}.
    is the boys'.

    {1 The men} lost {1 their} hats.
    lost the men's hats.

    {1 McDonald's} shut {1 its} doors.
    shut McDonald's doors.

    {1 Ann's} dog bit {1 her}.
    bit Ann.

    I saw {1 the dog}. {1 It} ran.
    The dog ran.

    I met {1 a nurse}. {1 She} waved, and I thanked {1 her}.
    The nurse waved, and I thanked the nurse.

    {1 Two men} came in. We fed {1 them}.
    We fed the two men.

    {1 Some students} came in. {1 They} sat down.
    The students sat down.

    We met {1 a lot of farmers}. {1 They} sat down.
    The farmers sat down.

    I bought {1 apples}. {1 They} were sour.
    The apples were sour.

    {1 Cats} are shy when people tease {1 them}.
    tease cats.

    {1 French wine} is dear, but we buy {1 it}.
    we buy French wine.

    {1 Supplier} shall ensure that {1 its} staff comply.
    that Supplier's staff comply.

    {1 Harmony} finished {1 her} essay.
    finished Harmony's essay.

    I like {1 The Hague} and {1 its} beach.
    and The Hague's beach.

    {1 This Agreement} binds us, and we signed {1 it}.
    we signed this Agreement.

    {1 Ann} fell ill, so Tom drove {1 her} home.
    Tom drove Ann home.

    We tried {1 eBay}. {1 It} works.
    . eBay works.

    We sued {1 Bolt Inc.} because we distrust {1 it}.
    we distrust Bolt Inc.

    {1 The boys} called. {1 They}'re in, and {1 they}'ve won.
    The boys are in, and the boys have won.

    {1 Alex} says {1 they}'re in.
    says Alex is in.

    {1 Rowan Ellis} joined in May. {1 They} still study law, but {1 they} don't teach.
    Rowan Ellis still studies law, but Rowan Ellis doesn't teach.

    {1 Mx. Tate} came late. {1 They} were ill.
    Mx. Tate was ill.

    {1 Kit Lowe} bakes. {1 Ze} is proud of {1 zir} bread, and we love {1 zem}.
    Kit Lowe is proud of Kit Lowe's bread, and we love Kit Lowe.

    The claim was filed by {1 Whitcombe, Dana R.} on 3 May. {1 Her} car was hit.
    Dana R. Whitcombe's car was hit.

    {1 Tom} said {1 he}'d never left, that {1 he}'d stay and that {1 he}'ll pay.
    said Tom had never left, that Tom would stay and that Tom will pay.

    I saw {1 the boss}. {1 He}'s leaving.
    The boss is leaving.

    {1 Tom} can’t find {1 his} hat.
    find Tom’s hat.

    {1 A man with {1 his} dog} came. {1 He} sat.
    with the man's dog came. The man sat.

    {1 The boy} came. {2 {1 His} aunt} fed {3 {2 her} cat}. I stroked {3 it}.
    The boy's aunt fed the boy's aunt's cat. I stroked the boy's aunt's cat.

    {1 {2 Her} husband} met {2 {1 his} wife}. {2 She} saw {1 him}.
    His wife saw her husband.

    {1 Priya and Tom} met in York, where {1 they} both worked.
    where Priya and Tom both worked.

    Critics accuse {1 the banks} of hiding losses, which {1 they} deny.
    which the banks deny.

    Peers read {1 the Waste Handling Licensing Directive} and rejected {1 it}.
    rejected the Waste Handling Licensing Directive.

    The prize went to {1 Henrik Dahl}.[7] {1 He} gave it away.
    [7] Henrik Dahl gave it away.

    “Good evening, {1 Mrs. Hale},” said the porter. {1 She} nodded.
    . Mrs. Hale nodded.

    {1 The head of the school}, Ruth Amis, spoke first. {1 She} was brief.
    . Ruth Amis was brief.

    “{2 {1 My} brother} is ill,” said {1 Ann}. The doctor went to see {2 him}.
    went to see Ann's brother.

    “{2 My brother} is ill, and I must see {2 him},” said Ann.
    must see my brother,” said Ann.
""")

LEFT = """
    {1 Ann} hurt {1 herself}.
    {1 I} am {1 Ann}.
    {1 She} is {1 Ann}.
    {1 She} lost {1 her} hat.
    {1 The tenant} shall return {1 his} or {1 her} key.
    {1 The tenant} signs, and {1 he}/she pays.
    {1 No pupil} lost {1 their} ticket.
    {1 Neither side} may assign {1 its} rights.
    {1 Every pilot} must show {1 his} pass.
    {1 Anyone} may bring {1 their} dog.
    {1 Many people} lost {1 their} homes.
    When {1 she} woke, {1 a nurse} ate.
    “{2 My brother} is ill,” said Ann. The doctor went to see {2 him}.
    The guard saw {1 him and Ann}, and {1 they} ran.
    {1 The team} said that {1 they} are ready.
    {1 Sam Ito} came. {1 They}'re a pilot and fly often.
    {1 The reports} came, and {1 it} was late.
    I like {1 the soup}. That is hot, isn't {1 it}?
    {1 Tom} lives on {1 his} own.
    {1 The Queen} came, and we bowed to {1 Her} Majesty.
    {1 Ann and Tom} came, and one of {1 them} sang.
    {1 The boys} came, and I fed {1 them} all.
    Each guest wears {1 his or her badge}. We check {1 it}.
    {1 The firm} runs {1 IT} for schools.
""".strip().splitlines()


@pytest.mark.parametrize(("marked", "ending"), REPLACED)
def test_a_name_is_fitted_to_its_place(marked, ending):
    assert resolve(marked).resolved[-len(ending) :] == ending


@pytest.mark.parametrize("marked", [line.strip() for line in LEFT])
def test_a_pronoun_stays_where_a_name_would_garble(marked):
    result = resolve(marked, min_confidence=0)
    assert result.entities and (result.resolved, result.pronouns_left) == (result.text, 0)


@pytest.mark.parametrize(
    ("marked", "wrong"),
    [
        ("{1 The cook} sat down, as the heat made {1 her} dizzy.", "cook's"),
        ("{1 Nina} moved away. Paul wrote to {1 her} one day.", "Nina's"),
        ("{1 Nina} came in, and the news left {1 her} speechless.", "Nina's"),
    ],
)
def test_an_object_never_becomes_a_possessive(marked, wrong):
    assert wrong not in resolve(marked).resolved


@pytest.mark.parametrize(
    ("marked", "name"),
    [
        ("{1 The nurse} came. {1 Ann} sat. {1 Ann Lee} ate. {1 Ann} left.", "Ann Lee"),
        ("{1 Miss Ann Lee} came. " + "{1 Ann} sat. " * 30, "Ann"),
        ("{1 Tom} sat. " * 5 + "We hail {1 King Tom}.", "Tom"),
        ("We mourn {1 the late Mr. Holt}. {1 He} was kind.", "Mr. Holt"),
        ("I pity {1 my dear Ann}. {1 She} is ill.", "Ann"),
        ("{1 Poor Peggy} wept. {1 She} was ill.", "Peggy"),
        ("{1 The young Queen} wept. {1 She} was ill.", "The young Queen"),
        ("I saw {1 Little Rock} and {1 its} river.", "Little Rock"),
        ("{1 Former Prime Minister Tony Blair} spoke. {1 He} left.", "Tony Blair"),
        ("{1 Helen Okafor's brother}, Daniel, rang. {1 He} was late.", "Daniel"),
        ("They have {1 a dog called Rex}. {1 It} bites.", "Rex"),
        (
            "{1 The Company} is sound. {1 Acme Holdings Ltd} pays. We trust {1 the Company}.",
            "Acme Holdings Ltd",
        ),
        ('{1 Bolt Inc.} ("{1 Buyer}") agrees. We bill {1 Buyer}. We sue {1 Buyer}.', "Bolt Inc."),
        ("{1 The WHO} said so. I trust {1 the World Health Organization}.", "the World Health Organization"),
        ("I saw {1 a red lorry}. {1 The lorry} stopped.", "a red lorry"),
        ("I saw {1 my aunt}. I thanked {1 the nurse}.", "the nurse"),
        ("{1 She} lost {1 her} hat.", "She"),
    ],
)
def test_an_entitys_name(marked, name):
    assert resolve(marked).entities[0].name == name


GROUP = 'split_link(both, 80, A, M) :- head(M, "they"), head(A, ("anna"; "nurse"; "someone")).'


def test_a_heading_without_its_article_replaces_no_pronoun():
    assert resolve("{1 Budget question}\n\nI printed {1 it}.").resolved.endswith("I printed it.")
    assert resolve("{1 Rust}\n\n{1 Rust} spreads. {1 It} is red.").resolved.endswith("Rust is red.")


def test_a_group_is_named_after_its_members():
    result = resolve("Anna phoned a nurse. {1 They} met at noon, and I paid {1 their} bill.", rules=GROUP)
    assert result.resolved.endswith(". Anna and the nurse met at noon, and I paid Anna and the nurse's bill.")
    assert (result.entities[-1].name, result.replacements[0].confidence) == ("Anna and the nurse", 0.8)


def test_a_group_with_a_nameless_member_keeps_its_pronoun():
    result = resolve("Anna phoned someone. They met at noon.", rules=GROUP)
    assert result.entities[-1].members and result.resolved == result.text


def test_no_markup_or_line_break_is_copied():
    assert resolve("{1 Ann\r\n  Lee} left. {1 She} ran.").resolved.endswith("left. Ann Lee ran.")
    assert resolve("{1 Ann Hender-\nson} left. {1 She} ran.").resolved.endswith("left. Ann Henderson ran.")
    result = resolve("**{1 Ann** [Lee}](x) left. {1 She} ran.", markup="markdown")
    assert result.resolved == "**Ann** [Lee](x) left. Ann Lee ran."


def test_code_is_not_rewritten():
    result = Resolver(min_confidence=0)(Document("d", "Helen lost `her keys`.", markup="markdown"))
    assert result.resolved == result.text


def test_names_are_escaped_in_html_and_plain_in_entities():
    marked = "<p>{1 AT&amp;T} said {1 it} paid {2 Tom} and thanked {2 him}.</p>"
    result = resolve(marked, markup="html", rules='called("Tom", "<Bo>").')
    assert result.resolved == "<p>AT&amp;T said AT&amp;T paid Tom and thanked &lt;Bo&gt;.</p>"
    assert [entity.name for entity in result.entities] == ["AT&T", "<Bo>"]


def test_names_within_names_do_not_grow_without_end():
    marked = "{0 Tom} came. " + " ".join(f"I met {{{n + 1} {{{n} his}} father}}." for n in range(40))
    result = resolve(marked)
    assert result.entities[2].name == "Tom's father's father"
    assert max(len(entity.name) for entity in result.entities) <= LONGEST_NAME


STORY = "{1 Helen Okafor} runs {2 Acme}. {1 She} sold {1 her} car, as {2 the company} was poor. "
STORY += "“{1 She}'ll cope,” said Tom."


@pytest.mark.parametrize(
    ("style", "sale", "quotation"),
    [
        ({}, "Helen Okafor sold Helen Okafor's car, as the company", "Helen Okafor will"),
        ({"first_only": True}, "Helen Okafor sold her car, as the company", "Helen Okafor will"),
        ({"descriptions": True}, "Helen Okafor sold Helen Okafor's car, as Acme", "Helen Okafor will"),
        ({"keep_quotations": True}, "Helen Okafor sold Helen Okafor's car, as the company", "She'll"),
        (
            {"brackets": True, "descriptions": True},
            "She [Helen Okafor] sold her [Helen Okafor's] car, as the company [Acme]",
            "She [Helen Okafor] will",
        ),
    ],
)
def test_styles(style, sale, quotation):
    expected = f"Helen Okafor runs Acme. {sale} was poor. “{quotation} cope,” said Tom."
    assert resolve(STORY, **style).resolved == expected


def test_a_description_that_says_more_keeps_its_words():
    marked = "{1 Acme} is {1 the firm} to watch. We sold {1 the ailing company}."
    assert (
        resolve(marked, descriptions=True).resolved
        == "Acme is the firm to watch. We sold the ailing company [Acme]."
    )


def test_the_styles_reach_the_command_line_and_python():
    text, options = "Helen sat down. She lost her keys.", {"brackets": True, "first_only": True}
    expected = "Helen sat down. She [Helen] lost her keys."
    assert Resolver(min_confidence=0, **options)(text).resolved == expected
    flags = ("--brackets", "--first-only", "--min-confidence", "0")
    assert run_cli("resolve", "-", "--to", "resolved", *flags, stdin=text) == (0, expected, "")


SENTENCES = ["{1 Ann} fed {2 {1 her} sons}.", "{2 They}'re glad.", "{2 Their} café shut.", "I saw {1 her}."]


@settings(max_examples=12, deadline=None, derandomize=True)
@given(st.lists(st.sampled_from(SENTENCES), max_size=5).map(" ".join), st.booleans())
def test_offsets_map_between_the_two_texts(marked, brackets):
    result = resolve(f"{SENTENCES[0]} {marked}", brackets=brackets)
    changes = result.replacements
    assert changes
    for change in changes:
        assert tuple(to_resolved_offset(offset, changes) for offset in change.old) == change.new
        assert to_original_offset(change.new[1] - 1, changes) == change.old[0]
    for offset, character in enumerate(result.text):
        if not any(change.old[0] <= offset < change.old[1] for change in changes):
            assert result.resolved[to_resolved_offset(offset, changes)] == character
            assert to_original_offset(to_resolved_offset(offset, changes), changes) == offset


def test_the_everyday_cases_get_their_resolved_text():
    lines = [line for name in ("cases", "reported") for line in shared("cases", f"{name}.jsonl").open()]
    wanted = [case for case in map(json.loads, lines) if "resolved" in case and "needs" not in case]
    results = Resolver(min_confidence=0).pipe(case["text"] for case in wanted)
    pairs = zip(wanted, results, strict=True)
    wrong = {
        case["id"]: result.resolved[:200] for case, result in pairs if result.resolved != case["resolved"]
    }
    assert wrong == {}
