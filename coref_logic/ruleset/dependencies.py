"""Which predicates read which: the order to evaluate them in, what a question needs, and the two passes.

The rules that read no entity make the draft, which every rule may then ask about.
"""

from collections.abc import Collection, Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from coref_logic.logic import Signature
from coref_logic.ruleset.findings import Finding
from coref_logic.ruleset.heads import DRAFT_ENTITY, ENTITY, HEADS, MENTION_VOTE, renamed, written_name
from coref_logic.ruleset.syntax import Atom, Rule, Variable, atoms, by_head, positive_atoms

Graph = Mapping[Signature, Collection[Signature]]
"""For each predicate that has rules, the predicates that their bodies read."""


def predicate_graph(rules: Iterable[Rule]) -> Graph:
    # Dictionaries, not sets, so that every order derived from the graph is the same in each run.
    graph: dict[Signature, dict[Signature, None]] = {}
    for rule in rules:
        read = graph.setdefault(rule.head.signature, {})
        for atom in atoms(rule.body):
            read[atom.signature] = None
    return graph


def components(graph: Graph) -> list[tuple[Signature, ...]]:
    """The strongly connected components of the predicates that have rules, each after all that it reads.

    Tarjan (1972), with its own stack, since a chain of helpers may be longer than Python's.
    """
    found: list[tuple[Signature, ...]] = []
    index: dict[Signature, int] = {}
    low: dict[Signature, int] = {}
    waiting: list[Signature] = []
    for root in graph:
        path = [] if root in index else [(root, iter(graph[root]))]
        while path:
            node, successors = path[-1]
            if node not in index:
                index[node] = low[node] = len(waiting)
                waiting.append(node)
            unseen = next((other for other in successors if other in graph and other not in index), None)
            if unseen is not None:
                path.append((unseen, iter(graph[unseen])))
                continue
            path.pop()
            low[node] = min([low[node], *(low[other] for other in graph[node] if other in low)])
            if low[node] == index[node]:
                found.append(tuple(waiting[index[node] :]))
                del waiting[index[node] :]
                for member in found[-1]:
                    del low[member]
    return found


def is_recursive(component: Sequence[Signature], graph: Graph) -> bool:
    return len(component) > 1 or component[0] in graph[component[0]]


def cycles(graph: Graph) -> dict[Signature, tuple[Signature, ...]]:
    """For each recursive predicate, all that are defined together with it."""
    return {member: found for found in components(graph) if is_recursive(found, graph) for member in found}


def depending(graph: Graph, on: Iterable[Signature]) -> set[Signature]:
    """These predicates and all that read them in turn."""
    readers: dict[Signature, list[Signature]] = {}
    for reader, read in graph.items():
        for signature in read:
            readers.setdefault(signature, []).append(reader)
    return needed(readers, on)


def needed(graph: Graph, wanted: Iterable[Signature], given: Container[Signature] = ()) -> set[Signature]:
    """The wanted predicates and all that they read in turn, facts included. Given ones read nothing."""
    found = set(wanted)
    waiting = list(found)
    while waiting:
        signature = waiting.pop()
        new = [] if signature in given else [s for s in graph.get(signature, ()) if s not in found]
        found.update(new)
        waiting += new
    return found


@dataclass(frozen=True, slots=True)
class Passes:
    conditions: frozenset[Signature]
    """The predicates that ask about the draft: those of rules/ that need one, and helpers that read those."""
    later: tuple[Rule, ...]
    """The rules that wait for the second pass. Without any, there is only one."""

    def first(self, rules: Sequence[Rule]) -> tuple[Rule, ...]:
        """Those of rules/ all stay, and find the draft empty."""
        later = set(self.later)
        return tuple(rule for rule in rules if not (rule.head.signature in HEADS and rule in later))


def find_passes(base: Sequence[Rule], chosen: Sequence[Rule]) -> Passes:
    """`chosen` are the linked rules of the files that were named."""
    helpers = predicate_graph(rule for rule in chosen if rule.head.signature not in HEADS)
    conditions = depending(helpers, _needing_draft(base))
    later = (rule for rule in chosen if rule.head.signature in HEADS and _asked(rule, conditions))
    return Passes(frozenset(conditions), tuple(later))


def _needing_draft(base: Sequence[Rule]) -> set[Signature]:
    """The predicates that hold for nothing while there is no draft."""
    defining = by_head(base)
    found = {DRAFT_ENTITY}
    for component in components(predicate_graph(base)):
        found.update(member for member in component if member not in HEADS)
        while free := [s for s in component if s in found and not all(_needs(r, found) for r in defining[s])]:
            found.difference_update(free)
    return found


def _needs(rule: Rule, signatures: Collection[Signature]) -> bool:
    return any(atom.signature in signatures for atom in positive_atoms(rule.body))


def _asked(rule: Rule, conditions: Collection[Signature]) -> Atom | None:
    return next((atom for atom in atoms(rule.body) if atom.signature in conditions), None)


def entities_in_mention_votes(passes: Passes) -> Iterator[Finding]:
    for rule in passes.later:
        if rule.head.signature == MENTION_VOTE and (atom := _asked(rule, passes.conditions)):
            cause = f"a mention vote cannot read `{written_name(atom.name)}`, which asks about entities"
            yield Finding(atom.place, f"{cause}; remove this condition, or write a `veto`")


def with_draft(rules: Sequence[Rule], passes: Passes) -> tuple[Rule, ...]:
    """Both passes as one stratified program: what can differ in the first is there again, renamed."""
    if not passes.later:
        return tuple(rules)
    later = (rule.head.signature for rule in passes.later)
    differing = depending(predicate_graph(rules), [DRAFT_ENTITY, *later])
    first = [rule for rule in passes.first(rules) if not _needs(rule, passes.conditions)]
    names = {signature: f"{signature[0]}__draft" for signature in differing}
    copied = differing & needed(predicate_graph(first), [ENTITY])
    copy = [renamed(rule, names) for rule in first if rule.head.signature in copied]
    pair = (Variable("M"), Variable("E"))
    return (*rules, *copy, Rule(Atom(DRAFT_ENTITY[0], pair), (Atom(names[ENTITY], pair),)))
