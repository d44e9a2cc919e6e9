% coref-logic rules 1
% Which constraints count, and who has the last word: the user, over any shipped rule.

% shipped(Name): the link or constraint came with the package. The loader states it.
#defined shipped/1.

#defined must_link/3.
#defined cannot_link/3.
#defined trait/4.
#defined veto/2.
#defined veto/3.
#defined overrules/2.

% --- A constraint counts unless it is switched off.

counted_must_link(unnamed, X, Y) :- must_link(X, Y).
counted_must_link(Name, X, Y) :- must_link(Name, X, Y), not disabled(Name).
counted_cannot_link(unnamed, X, Y) :- cannot_link(X, Y).
counted_cannot_link(Name, X, Y) :- cannot_link(Name, X, Y), not disabled(Name).
counted_trait(unnamed, M, Kind, V) :- trait(M, Kind, V).
counted_trait(Name, M, Kind, V) :- trait(Name, M, Kind, V), not disabled(Name).
counted_veto(Name, A, M) :- veto(Name, A, M), not disabled(Name).
counted_veto(Name, M) :- veto(Name, M), not disabled(Name).

kept_apart(X, Y) :- counted_cannot_link(_, X, Y).
bears(M, Kind, V) :- counted_trait(_, M, Kind, V).
tied(X, Y) :- tie(Name, X, Y), not yields(Name, X, Y).
tied(Y, X) :- tie(Name, X, Y), not yields(Name, X, Y).
tie(Name, X, Y) :- counted_must_link(Name, X, Y), mention(X), mention(Y).

% --- Pairs that are dropped before the choice.

barred(A, M) :- candidate(A, M), kept_apart(A, M).
barred(A, M) :- candidate(A, M), kept_apart(M, A).
barred(A, M) :- candidate(A, M), bears(M, Kind, V), bears(A, Kind, Other), V != Other, not reconciled(A, M, Kind).
barred(A, M) :- vetoed(Name, A, M), not shipped(Name).
barred(A, M) :- vetoed(Name, A, M), not has_own_link(A, M), not lifted(Name, A, M).

vetoed(Name, A, M) :- counted_veto(Name, A, M).
vetoed(Name, A, M) :- counted_veto(Name, M), candidate(A, M).

% A pack's link lifts the shipped vetoes that it says it overrules.
lifted(Veto, A, M) :- overrules(Link, Veto), counted_link(Link, _, A, M), shipped(Veto).

% A corrected mention also answers to the traits of those that it is said to be.
pooled(Y, Kind, V) :- corrected_pair(X, Y), bears(X, Kind, V).
pooled(Y, Kind, V) :- corrected_pair(X, Y), pooled(X, Kind, V).
corrected_pair(X, Y) :- corrected_link(_, X, Y).
corrected_pair(Y, X) :- corrected_link(_, X, Y).
reconciled(A, M, Kind) :- candidate(A, M), pooled(M, Kind, V), bears(A, Kind, V).
reconciled(A, M, Kind) :- candidate(A, M), pooled(A, Kind, V), bears(M, Kind, V).

% --- A shipped must_link yields where it would help to join what the user keeps apart.
% A knot is the mentions that all ties together would join, labelled by the first.

knotted(X, Y) :- tie(_, X, Y), has_shipped_tie.
knotted(Y, X) :- tie(_, X, Y), has_shipped_tie.
has_shipped_tie :- tie(Name, _, _), shipped(Name).
knotted_to_earlier(X) :- knotted(X, Y), Y < X.
knotted_from(X, X) :- knotted(X, _), not knotted_to_earlier(X).
knotted_from(Y, First) :- knotted_from(X, First), knotted(X, Y), Y > First.
knot(M, K) :- knotted_from(M, _), K = #min { First : knotted_from(M, First) }.

knot_trait(K, Kind, V) :- knot(M, K), counted_trait(Name, M, Kind, V), not shipped(Name).
knot_gender(K, G) :- knot(M, K), gender(M, G).
disputed(K) :- knot(X, K), counted_cannot_link(Name, X, Y), knot(Y, K), X != Y, not shipped(Name).
disputed(K) :- knot_trait(K, Kind, V), knot_trait(K, Kind, Other), V != Other.
disputed(K) :- stated_gender(M, G), knot(M, K), knot_gender(K, Other), G != Other.

yields(Name, X, Y) :- tie(Name, X, Y), shipped(Name), knot(X, K), disputed(K).
yields(Name, X, Y) :- tie(Name, X, Y), shipped(Name), X < Y, said_to_refer(_, _, _, Y).
yields(Name, X, Y) :- tie(Name, X, Y), shipped(Name), Y < X, said_to_refer(_, _, _, X).

% --- Where constraints meet. Only the user's own can contradict each other.

contradiction(X, Y) :- counted_cannot_link(Name, X, Y), not shipped(Name), X != Y, group(X, G), group(Y, G).

% overruled(Name, X, Y): the shipped rule holds for this pair, and yields to a tie or to the user's link.
overruled(Name, X, Y) :- yields(Name, X, Y).
overruled(Name, X, Y) :- counted_cannot_link(Name, X, Y), shipped(Name), X != Y, group(X, G), group(Y, G).
overruled(Name, A, M) :- vetoed(Name, A, M), shipped(Name), A != M, group(A, G), group(M, G).
overruled(Name, A, M) :- vetoed(Name, A, M), shipped(Name), has_own_link(A, M).
overruled(Name, A, M) :- vetoed(Name, A, M), lifted(Name, A, M).
overruled(Name, X, Y) :-
    tied(X, Y),
    X < Y,
    counted_trait(Name, Y, Kind, V),
    shipped(Name),
    bears(X, Kind, Other),
    V != Other.
