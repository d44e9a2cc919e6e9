% coref-logic rules 1
% A mention whose link gave way takes its best antecedent that breaks no constraint.
%
% clustering.lp leaves pieces, each sound and labelled by its first mention. In each of two rounds, a mention
% without its link picks the best option whose piece fits its own. That may be its first choice again, as with
% a sound forward link. The later of the two pieces then joins the earlier, unless others that join in the same
% round would clash with it. The rounds are written out, since a loop through `not` would not be stratified.

% A merit puts the options in the order of antecedents.lp.
merit(A, M, Tier * 1000000000 + F) :- lost(M), option(A, M, Tier, F), not strategy(closest_first).
merit(A, M, Tier) :- lost(M), option(A, M, Tier, _), strategy(closest_first).
farness(A, M, 2 * (M - A)) :- merit(A, M, _), A < M.
farness(A, M, 2 * (A - M) + 1) :- merit(A, M, _), A > M.

wished(P, Q) :- merit(A, M, _), piece(M, P), piece(A, Q), P != Q.
in_play(P) :- wished(P, _).
in_play(Q) :- wished(_, Q).
piece_trait(P, Kind, V) :- held(G, Kind, V), piece(G, P), in_play(P).
piece_kind(P, Kind) :- piece_trait(P, Kind, _).
pieces_apart(P, Q) :- apart(G, H), piece(G, P), piece(H, Q).
pieces_apart(Q, P) :- apart(G, H), piece(G, P), piece(H, Q).

% --- The second round: each mention's best fit.

pieces_share(P, Q, Kind) :- wished(P, Q), piece_trait(P, Kind, V), piece_trait(Q, Kind, V).
pieces_clash(P, Q) :- wished(P, Q), piece_kind(P, Kind), piece_kind(Q, Kind), not pieces_share(P, Q, Kind).
pieces_clash(P, Q) :- wished(P, Q), pieces_apart(P, Q).

second_fit(A, M, N) :- merit(A, M, N), piece(M, P), piece(A, Q), not pieces_clash(P, Q).
second_top(M, Top) :- lost(M), Top = #max { N : second_fit(_, M, N) }.
second_finalist(A, M, F) :- second_fit(A, M, Top), second_top(M, Top), farness(A, M, F).
second_least(M, Least) :- lost(M), Least = #min { F : second_finalist(_, M, F) }.
second_pick(A, M) :- second_finalist(A, M, Least), second_least(M, Least).

% Each piece leans on one earlier piece, by the first mention that asks. That makes a forest again.
second_offer(P, Q, M) :- second_pick(A, M), piece(M, P), piece(A, Q), Q < P.
second_offer(Q, P, M) :- second_pick(A, M), piece(M, P), piece(A, Q), P < Q.
leans(P) :- second_offer(P, _, _).
leans_by(P, First) :- leans(P), First = #min { M : second_offer(P, _, M) }.
leans_on(P, Q) :- leans_by(P, M), second_offer(P, Q, M).
grove(P, P) :- in_play(P), not leans(P).
grove(P, Root) :- grove(Q, Root), leans_on(P, Q).

% It is cut as in clustering.lp. Neighbours are known to fit, so only an inherited trait can clash.
mixed_piece(P, Kind) :- piece_trait(P, Kind, V), piece_trait(P, Kind, Other), V != Other.
piece_value(P, Kind, V) :- piece_trait(P, Kind, V), not mixed_piece(P, Kind).
piece_value(P, Kind, mixed(P)) :- mixed_piece(P, Kind).
grove_bearer(Root, Kind, P) :- piece_kind(P, Kind), grove(P, Root).
grove_kind(Root, Kind) :- grove_bearer(Root, Kind, _).
first_in_grove(Root, Kind, First) :- grove_kind(Root, Kind), First = #min { P : grove_bearer(Root, Kind, P) }.
hands_on(Root, Kind, V) :- first_in_grove(Root, Kind, First), piece_value(First, Kind, V).
hands_on(P, Kind, V) :- piece_value(P, Kind, V).
hands_on(P, Kind, V) :- hands_on(Q, Kind, V), leans_on(P, Q), not piece_kind(P, Kind).

stays_out(Q) :- pieces_apart(P, Q), P < Q, grove(P, Root), grove(Q, Root).
stays_out(P) :-
    leans_on(P, Q),
    piece_kind(P, Kind),
    not piece_kind(Q, Kind),
    hands_on(Q, Kind, V),
    not piece_trait(P, Kind, V),
    not piece_value(P, Kind, V).

rejoins(P) :- leans(P), not stays_out(P).
home(P, P) :- in_play(P), not rejoins(P).
home(P, H) :- home(Q, H), leans_on(P, Q), rejoins(P).
whole(M, H) :- piece(M, P), home(P, H).
whole(M, P) :- piece(M, P), not in_play(P).

retaken(A, M) :- second_pick(A, M), whole(A, H), whole(M, H).
still_lost(M) :- second_pick(_, M), not retaken(_, M).

% --- The third round, for the few whose picks collided.

still_wished(H, I) :- still_lost(M), merit(A, M, _), whole(M, H), whole(A, I), H != I.
whole_trait(H, Kind, V) :- piece_trait(P, Kind, V), home(P, H).
whole_kind(H, Kind) :- whole_trait(H, Kind, _).
wholes_apart(H, I) :- pieces_apart(P, Q), home(P, H), home(Q, I).
wholes_share(H, I, Kind) :- still_wished(H, I), whole_trait(H, Kind, V), whole_trait(I, Kind, V).
wholes_clash(H, I) :- still_wished(H, I), whole_kind(H, Kind), whole_kind(I, Kind), not wholes_share(H, I, Kind).
wholes_clash(H, I) :- still_wished(H, I), wholes_apart(H, I).

third_fit(A, M, N) :- still_lost(M), merit(A, M, N), whole(M, H), whole(A, I), not wholes_clash(H, I).
third_top(M, Top) :- still_lost(M), Top = #max { N : third_fit(_, M, N) }.
third_finalist(A, M, F) :- third_fit(A, M, Top), third_top(M, Top), farness(A, M, F).
third_least(M, Least) :- still_lost(M), Least = #min { F : third_finalist(_, M, F) }.
third_pick(A, M) :- third_finalist(A, M, Least), third_least(M, Least).

% Two wholes join if the same mention is the first to ask for both, so no third can come between them.
third_offer(H, I, M) :- third_pick(A, M), whole(M, H), whole(A, I), I < H.
third_offer(I, H, M) :- third_pick(A, M), whole(M, H), whole(A, I), H < I.
asks_for(H, M) :- third_offer(H, _, M).
asks_for(I, M) :- third_offer(_, I, M).
first_to_ask(H, First) :- asks_for(H, _), First = #min { M : asks_for(H, M) }.
moves_to(H, I) :- third_offer(H, I, M), first_to_ask(H, M), first_to_ask(I, M).

% --- The result. An entity is labelled by its first mention.

entity(M, H) :- whole(M, H), not moves_to(H, _).
entity(M, I) :- whole(M, H), moves_to(H, I).

antecedent(A, M) :- chosen(A, M), not lost(M).
antecedent(A, M) :- retaken(A, M).
antecedent(A, M) :- third_pick(A, M), entity(A, E), entity(M, E).
second_choice(A, M) :- antecedent(A, M), not chosen(A, M).

#show entity/2.
#show contradiction/2.
