% coref-logic rules 1
% Copy the entities of other resolvers, except where a principle or a correction objects.

#include <principles>.

% --- Mentions

% A mention is what an opinion marks, with just its edges.
mention_vote(marked_in_opinion, 100, M) :- marked_by(Name, M).

% A span that no opinion marks is no mention.
mention_vote(marked_in_no_opinion, -30, M) :- unmarked(M).

% --- Links

% A mention takes the nearest earlier one that the opinion puts in its entity.
link(opinion_links, 90, A, M) :- linked_by(Name, A, M), A < M, not doubted(A, M), not weak_antecedent(A, M).

% The opinion's link to a weak antecedent counts for less, so that one pronoun cannot carry off a name.
link(opinion_links_weakly, 85, A, M) :- linked_by(Name, A, M), A < M, not doubted(A, M), weak_antecedent(A, M).

% Where opinions differ, a link needs at least half of them.
link(opinions_differ, 60, A, M) :- linked_by(Name, A, M), A < M, doubted(A, M), not outvoted(A, M).

% A name that a correction picks out of an opinion's mention, as in "the captain, Helen Okafor", belongs to it.
link(apposition_in_opinion, 90, A, M) :- apposition(A, M), overlap(A, M), unmarked(M).

% No link is added to those of the opinions, unless it binds a reflexive.
veto(no_opinion_links, A, M) :- unlinked(A, M), not binds(A, M).
overrules(apposition_in_opinion, no_opinion_links).

% An opinion's entity is followed from its first mention on.
veto(opinions_look_back, A, M) :- linked_by(Name, A, M), looks_forward(A, M).

%! unmarked(M): no opinion has a mention with just the words of {M}.
%  Not: an opinion has a mention with just the words of {M}.
unmarked(M) :- span(M), not marked_by(_, M).

%! unlinked(A, M): no opinion puts {A} and {M} in one entity.
%  Not: an opinion puts {A} and {M} in one entity.
unlinked(A, M) :- candidate(A, M), not linked_by(_, A, M).

%! weak_antecedent(A, M): {A} is a weak antecedent for {M}.
%  A reflexive is, and so is a pronoun for a name or a noun.
weak_antecedent(A, M) :- linked_by(Name, A, M), reflexive(A).
weak_antecedent(A, M) :- linked_by(Name, A, M), pronoun(A), nominal(M).

%! doubted(A, M): the opinions differ on {A} and {M}.
%  Not: no opinion differs on {A} and {M}.
doubted(A, M) :- linked_by(_, A, M), opinion_given(Name), not linked_by(Name, A, M).

%! outvoted(A, M): most opinions do not link {A} and {M}.
%  Not: at least half of the opinions link {A} and {M}.
outvoted(A, M) :- doubted(A, M), For = #count { Name : linked_by(Name, A, M) },
                  All = #count { Name : opinion_given(Name) }, 2 * For < All.
