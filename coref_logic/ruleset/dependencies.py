"""Which predicates read which: the order to evaluate them in, and what a question needs."""

from collections.abc import Collection, Container, Iterable, Mapping, Sequence

from coref_logic.logic import Signature
from coref_logic.ruleset.syntax import Rule, atoms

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
