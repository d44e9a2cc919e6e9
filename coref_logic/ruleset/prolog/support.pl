%!  coreferent(?A, ?B) is nondet.
%   A and B are two mentions of one entity.
coreferent(A, B) :-
    entity(A, Entity),
    entity(B, Entity),
    A \== B.

:- meta_predicate greatest_of(?, 0, ?), least_of(?, 0, ?).

%!  greatest_of(?X, :Goal, ?Greatest) is semidet.
%!  least_of(?X, :Goal, ?Least) is semidet.
%   The rule language's #max and #min. Where Goal has no answer, they lie beyond every value.
greatest_of(X, Goal, Greatest) :-
    findall(Key-X, ( Goal, sort_key(X, Key) ), Keyed),
    (   sort(1, @>, Keyed, [_-First|_])
    ->  Greatest = First
    ;   Greatest = -1.0Inf
    ).

least_of(X, Goal, Least) :-
    findall(Key-X, ( Goal, sort_key(X, Key) ), Keyed),
    (   sort(1, @<, Keyed, [_-First|_])
    ->  Least = First
    ;   Least = '#sup'
    ).

%!  sorts_before(+X, +Y) is semidet.
%   The rule language's order: numbers, names, strings, then compound terms. A list is a tuple.
sorts_before(X, Y) :-
    (   integer(X), integer(Y)
    ->  X < Y
    ;   sort_key(X, KeyX),
        sort_key(Y, KeyY),
        KeyX @< KeyY
    ).

sort_key(X, Key) :-
    (   number(X)   -> Key = 1-X
    ;   X == '#sup' -> Key = 5-X
    ;   X == []     -> Key = 2-''
    ;   atom(X)     -> Key = 2-X
    ;   string(X)   -> Key = 3-X
    ;   (   is_list(X)
        ->  Name = '', Parts = X
        ;   X =.. [Name|Parts]
        ),
        length(Parts, Arity),
        findall(PartKey, ( member(Part, Parts), sort_key(Part, PartKey) ), Keys),
        Key = 4-compound(Arity, Name, Keys)
    ).
