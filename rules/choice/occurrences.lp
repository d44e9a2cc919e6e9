% coref-logic rules 1
% The corrections that settle what a mention refers to, in place of the rules' own choice.
%
% Their phrase is usually a passage with one mention in brackets, so that they are about one occurrence.

#defined refers_to/2.
#defined is_new/1.
#defined refers_to_nothing/1.

said_to_take(Written, Other, M) :- refers_to(Written, Other), phrase(Written, M).
said_new(M) :- is_new(Written), phrase(Written, M).
said_empty(M) :- refers_to_nothing(Written), phrase(Written, M).

singled_out(M) :- said_to_take(_, _, M).
singled_out(M) :- said_new(M).
singled_out(M) :- said_empty(M).
barred(A, M) :- candidate(A, M), singled_out(M).
yields(Name, X, Y) :- tie(Name, X, Y), shipped(Name), X < Y, singled_out(Y).
yields(Name, X, Y) :- tie(Name, X, Y), shipped(Name), Y < X, singled_out(X).

% Such a mention is an exception to a `same` whose phrase names others too.
names_others(Written) :- phrase(Written, M), not singled_out(M).
excepted(Written, M) :- singled_out(M), phrase(Written, M), names_others(Written).

% --- refers_to: a link to the other phrase's last mention before this one or, failing that, its first.

identified(M) :- said_to_take(_, _, M).
referent_before(Other, M) :- said_to_take(_, Other, M), phrase(Other, X), X < M.
referent_after(Other, M) :- said_to_take(_, Other, M), phrase(Other, X), X > M, not referent_before(Other, M).
corrected_link(refers_to(Written, Other), X, M) :- said_to_take(Written, Other, M), referent_of(Other, M, X).

% --- is_new: it takes no antecedent, though later mentions may take it.

demanded(M) :- said_new(M).

% --- refers_to_nothing: it is no mention, with these edges or any others.

voted_out(M) :- said_empty(M).
voted_out(X) :- said_empty(M), rival(M, Usual), rival(X, Usual).
