% coref-logic rules 1
% From links and votes to one antecedent for each mention.

%! mention(M): {M} is a mention.
%  Every span is one, unless its mention votes add up to less than zero.
mention(M) :- span(M), not voted_out(M).

% A rule counts unless it is switched off, and with its new figure if it was given one.
altered(Name) :- disabled(Name).
altered(Name) :- weight(Name, _).
new_figure(Name, N) :- weight(Name, N), not disabled(Name), not graded_by(Name, _).

% graded_by(Name, K): the vote's weight is written `K * N`, and `weight` replaces only K. The loader states it.
#defined graded_by/2.
new_factor(Name, Old, New) :- weight(Name, New), graded_by(Name, Old), not disabled(Name).

counted_mention_vote(Name, W, M) :- mention_vote(Name, W, M), not altered(Name).
counted_mention_vote(Name, W, M) :- new_figure(Name, W), mention_vote(Name, _, M).
counted_mention_vote(Name, W / Old * New, M) :- new_factor(Name, Old, New), mention_vote(Name, W, M).
counted_link(Name, C, A, M) :- link(Name, C, A, M), not altered(Name).
counted_link(Name, C, A, M) :- new_figure(Name, C), link(Name, _, A, M).
counted_vote(Name, W, A, M) :- vote(Name, W, A, M), not altered(Name).
counted_vote(Name, W, A, M) :- new_figure(Name, W), vote(Name, _, A, M).
counted_vote(Name, W / Old * New, A, M) :- new_factor(Name, Old, New), vote(Name, W, A, M).
counted_vote(Name, W, M) :- vote(Name, W, M), not altered(Name).
counted_vote(Name, W, M) :- new_figure(Name, W), vote(Name, _, M).
counted_vote(Name, W / Old * New, M) :- new_factor(Name, Old, New), vote(Name, W, M).

% Pairs that a constraint bars are dropped first.
open_pair(A, M) :- candidate(A, M), mention(A), mention(M), A != M, not barred(A, M).

own_points(M, S) :- mention(M), S = #sum { W, Name : counted_vote(Name, W, M) }.
points(A, M, Own + S) :- candidate(A, M), own_points(M, Own), S = #sum { W, Name : counted_vote(Name, W, A, M) }.

has_link(A, M) :- open_pair(A, M), counted_link(_, _, A, M).
has_own_link(A, M) :- counted_link(Name, _, A, M), not shipped(Name).

% option(A, M, Tier, Figure): the user's links come first, then shipped links, then pairs with only votes.
option(A, M, 2, C) :- has_link(A, M), has_own_link(A, M), C = #max { X : counted_link(Name, X, A, M), not shipped(Name) }.
option(A, M, 1, C) :- has_link(A, M), not has_own_link(A, M), C = #max { X : counted_link(_, X, A, M) }.
option(A, M, 0, S) :- open_pair(A, M), not has_link(A, M), points(A, M, S), S > 0.
anaphor(M) :- option(_, M, _, _).
top_tier(M, Top) :- anaphor(M), Top = #max { Tier : option(_, M, Tier, _) }.
linkable(A, M, F) :- option(A, M, Top, F), top_tier(M, Top).

% Then the highest figure, which closest-first ignores.
top_figure(M, Top) :- anaphor(M), Top = #max { F : linkable(_, M, F) }.
finalist(A, M) :- linkable(A, M, Top), top_figure(M, Top), not strategy(closest_first).
finalist(A, M) :- linkable(A, M, _), strategy(closest_first).

% Then the nearest; of two as near, the earlier.
remoteness(A, M, 2 * (M - A)) :- finalist(A, M), A < M.
remoteness(A, M, 2 * (A - M) + 1) :- finalist(A, M), A > M.
least_remoteness(M, Least) :- anaphor(M), Least = #min { R : remoteness(_, M, R) }.
chosen(A, M) :- remoteness(A, M, Least), least_remoteness(M, Least).

% The rules that speak for each option.
support(A, M, Name, C) :- option(A, M, 2, _), counted_link(Name, C, A, M), not shipped(Name).
support(A, M, Name, C) :- option(A, M, 1, _), counted_link(Name, C, A, M).
support(A, M, Name, W) :- option(A, M, 0, _), counted_vote(Name, W, A, M), W > 0.
support(A, M, Name, W) :- option(A, M, 0, _), counted_vote(Name, W, M), W > 0.
