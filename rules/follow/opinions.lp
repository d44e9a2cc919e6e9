% coref-logic rules 1
% Copy the entities of other resolvers, except where a principle or a correction objects.

#include <principles>.

% --- Mentions

% A mention is what an opinion marks, with just its edges.
mention_vote(marked_in_opinion, 100, M) :- marked_by(Name, M).

% A span that no opinion marks is no mention.
mention_vote(unmarked_in_opinions, -30, M) :- span(M), not marked_by(_, M).

% --- Links

% A mention takes the nearest earlier one that the opinion puts in its entity.
link(opinion_links, 90, A, M) :- linked_by(Name, A, M), A < M, not doubted(A, M), not weak_antecedent(A, M).

% It takes a weak antecedent only for want of another, so that one pronoun cannot carry off a name.
link(opinion_links_weakly, 85, A, M) :- linked_by(Name, A, M), A < M, not doubted(A, M), weak_antecedent(A, M).

% Where opinions differ, a link needs at least half of them.
link(opinions_differ, 60, A, M) :- linked_by(Name, A, M), A < M, doubted(A, M), not outvoted(A, M).

% No link is added to those of the opinions, unless it binds a reflexive.
veto(no_opinion_links, A, M) :- candidate(A, M), not linked_by(_, A, M), not binds(A, M).

% An entity is followed from its first mention on.
veto(opinions_look_back, A, M) :- looks_forward(A, M), linked_by(_, A, M).

%! weak_antecedent(A, M): {A} is a reflexive, or a pronoun before the name or noun {M}.
%  Not: {A} is no reflexive, and no pronoun before a name or noun.
weak_antecedent(A, M) :- linked_by(_, A, M), reflexive(A).
weak_antecedent(A, M) :- linked_by(_, A, M), pronoun(A), nominal(M).

%! doubted(A, M): some opinion does not link {A} and {M}.
%  Not: no opinion disagrees on {A} and {M}.
doubted(A, M) :- linked_by(_, A, M), opinion_given(Name), not linked_by(Name, A, M).

%! outvoted(A, M): most opinions do not link {A} and {M}.
%  Not: at least half of the opinions link {A} and {M}.
outvoted(A, M) :- doubted(A, M), For = #count { Name : linked_by(Name, A, M) }, All = #count { Name : opinion_given(Name) },
                  2 * For < All.
