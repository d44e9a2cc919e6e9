% coref-logic rules 1
% From votes and constraints to entities. Each profile joins the fuller one that it fits best. That link gives way if
% it brings two values of a trait into one entity, or if the profile fits another entity nearly as well.

#defined disabled/1.
#defined weight/2.

% --- Groups: what the table and `same` join, labelled by the first, which chooses for them all.

tie(Name, X, Y) :- must_link(Name, X, Y), not disabled(Name).
tie(same(N), First, M) :- said_same(N, _, M), said_same(N, 1, _), said_same(N, 2, _),
                          First = #min { X : said_same(N, _, X) }, First != M.
tied(X, Y) :- tie(_, X, Y).
tied(Y, X) :- tie(_, X, Y).
tied_to_earlier(X) :- tied(X, Y), Y < X.
tied_from(X, X) :- tied(X, _), not tied_to_earlier(X).
tied_from(Y, First) :- tied_from(X, First), tied(X, Y), Y > First.
group(M, G) :- written(M, _), G = #min { M; First : tied_from(M, First) }.

% A group that holds two values of a trait agrees with either.
bears(Name, M, Kind, V) :- trait(Name, M, Kind, V), not disabled(Name).
bears(different(N), M, side, Side) :- said_different(N, Side, M).
held(G, Name, Kind, V) :- bears(Name, M, Kind, V), group(M, G).
mixed(G, Name, Kind) :- held(G, Name, Kind, V), held(G, Name, Kind, Other), V != Other.
group_trait(G, Name, Kind, V) :- held(G, Name, Kind, V), not mixed(G, Name, Kind).
contradicted(N) :- mixed(_, different(N), _).

% --- Options

altered(Name) :- disabled(Name).
altered(Name) :- weight(Name, _).
counted_vote(Name, W, A, M) :- vote(Name, W, A, M), not altered(Name).
counted_vote(Name, W, A, M) :- weight(Name, W), not disabled(Name), vote(Name, _, A, M).
points(A, M, S) :- candidate(A, M), S = #sum { W, Name : counted_vote(Name, W, A, M) }.

objection(Name, A, M) :- veto(Name, A, M), not disabled(Name).
objection(Name, A, M) :- candidate(A, M), group(M, H), group_trait(H, Name, Kind, V), group(A, G),
                         group_trait(G, Name, Kind, Other), V != Other.

% A row takes no new name but a fuller one, so that giving the table back changes nothing.
is_row(G) :- held(G, one_row, _, _).
settled(A, M) :- candidate(A, M), is_row(M), same_name(A, M).

option(A, M, S) :- points(A, M, S), S > 0, group(M, M), not objection(_, A, M), not settled(A, M).

% --- The choice: the most points, and then the likest. A namesake in a tenth as many documents is no rival.

chooses(M) :- option(_, M, _).
best(M, Top) :- chooses(M), Top = #max { S : option(A, M, S), not spare(A, M) }.
close(A, M) :- option(A, M, S), best(M, Top), S > Top - 10, not spare(A, M).
close_name(M, Text) :- close(A, M), letters(A, Text).
most_documents(M, Text, Most) :- close_name(M, Text), Most = #max { N : close(A, M), letters(A, Text), documents(A, N) }.
contender(A, M) :- close(A, M), letters(A, Text), most_documents(M, Text, Most), documents(A, N), 10 * N + 1 > Most.
top(M, Top) :- chooses(M), Top = #max { S : contender(A, M), option(A, M, S) }.
chosen(Last, M) :- top(M, Top), Last = #max { A : contender(A, M), option(A, M, Top) }.
parent(P, M) :- chosen(A, M), group(A, P).

% That one document has "Bob Lee" beside "Robert Lee" does not show that the other documents have two of either.
spare(A, M) :- option(A, M, _), twin(A, Id, _), letters(A, Text), not twice_in(Id, Text), offered(M, Text).
twice_in(Id, Text) :- twin(X, Id, N), twin(Y, Id, K), N < K, letters(X, Text), letters(Y, Text).
offered(M, Text) :- option(A, M, _), letters(A, Text), not twin(A, _, _).

% --- Traits. A tree takes each trait from its root or else from nine tenths of its documents, and passes it down.

tree(G, G) :- group(G, G), not chooses(G).
tree(M, Root) :- tree(P, Root), parent(P, M).

tree_trait(Root, Name, Kind, V) :- group_trait(G, Name, Kind, V), tree(G, Root).
disputed(Root, Name, Kind) :- tree_trait(Root, Name, Kind, V), tree_trait(Root, Name, Kind, Other), V != Other.
backs(Root, Name, Kind, V, G, N) :- disputed(Root, Name, Kind), tree(G, Root), group_trait(G, Name, Kind, V),
                                    documents(G, N).
backing(Root, Name, Kind, V, S) :- disputed(Root, Name, Kind), tree_trait(Root, Name, Kind, V),
                                   S = #sum { N, G : backs(Root, Name, Kind, V, G, N) }.
rivalled(Root, Name, Kind, V) :- backing(Root, Name, Kind, V, S), backing(Root, Name, Kind, Other, K), V != Other,
                                 10 * K + 1 > S.
prevails(Root, Name, Kind, V) :- backing(Root, Name, Kind, V, _), not rivalled(Root, Name, Kind, V).
prevails(Root, Name, Id, N) :- disputed(Root, Name, Id), twin(G, Id, N), tree(G, Root), letters(G, Text),
                               letters(Root, Text), not twice_in(Id, Text).

open_root(Root, Name, Kind) :- disputed(Root, Name, Kind), not group_trait(Root, Name, Kind, _).
passes_on(Root, Name, Kind, V) :- open_root(Root, Name, Kind), prevails(Root, Name, Kind, V).
passes_on(Root, Name, Kind, undecided) :- open_root(Root, Name, Kind), not prevails(Root, Name, Kind, _).
passes_on(G, Name, Kind, V) :- backs(_, Name, Kind, V, G, _).
passes_on(M, Name, Kind, V) :- passes_on(P, Name, Kind, V), parent(P, M), not group_trait(M, Name, Kind, _).
gives_way(Name, M) :- parent(P, M), passes_on(P, Name, Kind, V), group_trait(M, Name, Kind, Other), V != Other.

holds_on(P, M) :- parent(P, M), not gives_way(_, M).
piece(G, G) :- group(G, G), not holds_on(_, G).
piece(M, First) :- piece(P, First), holds_on(P, M).

% --- A name that fits several entities joins none.

fits(M, First) :- contender(A, M), group(A, G), piece(G, First).
torn(M) :- chooses(M), 1 < #count { First : fits(M, First) }.

joins(P, M) :- holds_on(P, M), not torn(M).
leads(G, G) :- group(G, G), not joins(_, G).
leads(M, First) :- leads(P, First), joins(P, M).
entity(M, First) :- group(M, G), leads(G, First).

% Nor are such people one another: each document's is an entity of its own, unless the user says otherwise.
in_doubt(M) :- bare_name(M), torn(M).
in_doubt(M) :- bare_name(M), name_text(M, Text), crowded(Text).
in_doubt(M) :- only_given_name(M).
in_doubt(M) :- generic(M).
in_doubt(M) :- office(M), name_length(M, N), N <= 2, not distinctive(M).
in_doubt(M) :- office(M), one_word(M).
vouched_for(First) :- tied(M, _), entity(M, First).
vouched_for(First) :- row(M, _), entity(M, First).
scattered(First) :- leads(First, First), in_doubt(First), not vouched_for(First).
