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

% The user's traits, and a gender that the words do not show, divide a knot into sides. The user's ties go along.
regendered(K) :- stated_gender(M, G), not own_gender(M, G), knot(M, K).
side(M, Kind, V) :- knot(M, _), counted_trait(Name, M, Kind, V), not shipped(Name).
side(M, stated_gender, G) :- knot(M, K), regendered(K), gender(M, G).
knot_side(K, Kind, V) :- side(M, Kind, V), knot(M, K).
divided(K, Kind) :- knot_side(K, Kind, V), knot_side(K, Kind, Other), V != Other.
side_member(K, Kind, V, M) :- side(M, Kind, V), knot(M, K), divided(K, Kind).
on_side(M, Kind, V) :- side_member(_, Kind, V, M).
on_side(Y, Kind, V) :- on_side(X, Kind, V), own_tie(X, Y), not side(Y, Kind, _).
own_tie(X, Y) :- tie(Name, X, Y), not shipped(Name).
own_tie(Y, X) :- tie(Name, X, Y), not shipped(Name).

% Each side keeps what hangs from it alone. What lies between two goes to the one with more mentions, or the earlier.
reaches(M, Kind, V) :- on_side(M, Kind, V).
reaches(Y, Kind, V) :- reaches(X, Kind, V), knotted(X, Y), not on_side(Y, Kind, _).
side_size(K, Kind, V, N, First) :-
    knot_side(K, Kind, V),
    divided(K, Kind),
    N = #count { M : side_member(K, Kind, V, M) },
    First = #min { M : side_member(K, Kind, V, M) }.
outweighs(K, Kind, V, Other) :- side_size(K, Kind, V, N, _), side_size(K, Kind, Other, Fewer, _), N > Fewer.
outweighs(K, Kind, V, Other) :- side_size(K, Kind, V, N, First), side_size(K, Kind, Other, N, Later), First <= Later, V != Other.
cut(X, Y) :- on_side(X, Kind, V), knotted(X, Y), reaches(Y, Kind, Other), knot(X, K), outweighs(K, Kind, Other, V).
yields(Name, X, Y) :- tie(Name, X, Y), shipped(Name), cut(X, Y).
yields(Name, X, Y) :- tie(Name, X, Y), shipped(Name), cut(Y, X).

% A cannot_link says nothing of sides, so all the shipped ties of its knot yield.
disputed(K) :- knot(X, K), counted_cannot_link(Name, X, Y), knot(Y, K), X != Y, not shipped(Name).
yields(Name, X, Y) :- tie(Name, X, Y), shipped(Name), knot(X, K), disputed(K).

% A mention that a correction settles loses its ties to earlier ones, unless they lead to what it is said to be.
yields(Name, X, Y) :- tie(Name, X, Y), shipped(Name), X < Y, singled_out(Y), not confirmed(Y).
yields(Name, X, Y) :- tie(Name, X, Y), shipped(Name), Y < X, singled_out(X), not confirmed(X).
% Nor does a name that is said to be another character bring along the one that it was taken for.
yields(Name, X, Y) :- tie(Name, X, Y), shipped(Name), corrected_link(_, Z, Y), singled_out(Y), not confirmed(Y), in_shipped_tie(Z).
in_shipped_tie(X) :- tie(Name, X, _), shipped(Name).
in_shipped_tie(Y) :- tie(Name, _, Y), shipped(Name).
confirmed(M) :- said_to_refer(_, Other, M), referent_of(Other, M, X), leads_to(M, X).
leads_to(M, M) :- said_to_refer(_, _, M).
leads_to(M, Y) :- leads_to(M, X), tie(Name, Y, X), shipped(Name).
leads_to(M, Y) :- leads_to(M, X), tie(Name, X, Y), shipped(Name).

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
