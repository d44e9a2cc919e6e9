% coref-logic rules 1
% From chosen antecedents and constraints to sound pieces, which second_choices.lp makes entities of.
%
% Entities are the closure of the choices and of must_link. Where one would break a constraint, these
% of its links give way:
%   1. links that point forward, and those of any must_link group's members but the first;
%   2. the link of the later of two groups that cannot_link keeps apart;
%   3. the link of a group whose trait differs from the one that it would inherit: that of the nearest
%      group up its chain that has one or, failing that, the first in the entity.
% Each set is labelled by one of its mentions, since a closure over pairs would be quadratic.

% --- Groups: the mentions that must_link joins, labelled by the first.

tied_to_earlier(X) :- tied(X, Y), Y < X.
tied_from(X, X) :- tied(X, _), not tied_to_earlier(X).
tied_from(Y, First) :- tied_from(X, First), tied(X, Y), Y > First.
group(M, G) :- mention(M), G = #min { M; First : tied_from(M, First) }.

apart(G, H) :- kept_apart(X, Y), group(X, G), group(Y, H), G < H.
apart(H, G) :- kept_apart(X, Y), group(X, G), group(Y, H), H < G.

% A group that holds two values of a trait agrees with either. Up a chain, it counts as a value of its own.
held(G, Kind, V) :- bears(M, Kind, V), group(M, G).
mixed(G, Kind) :- held(G, Kind, V), held(G, Kind, Other), V != Other.
group_trait(G, Kind, V) :- held(G, Kind, V), not mixed(G, Kind).
group_trait(G, Kind, mixed(G)) :- mixed(G, Kind).
has_trait(G, Kind) :- held(G, Kind, _).

% --- Tentative entities: as they would be if every choice stood.

points_back(M) :- chosen(A, M), A < M.
descends(M, Root) :- chosen(Root, M), Root < M, not points_back(Root).
descends(M, Root) :- descends(A, Root), chosen(A, M), A < M.
tree(M, M) :- mention(M), not points_back(M).
tree(M, Root) :- descends(M, Root).

bridge(X, Y) :- tied(X, Y).
bridge(A, M) :- chosen(A, M), A > M.
bridge(M, A) :- chosen(A, M), A > M.
bridged(R, S) :- bridge(X, Y), tree(X, R), tree(Y, S), R != S.
bridged_to_earlier(R) :- bridged(R, S), S < R.
bridged_from(R, R) :- bridged(R, _), not bridged_to_earlier(R).
bridged_from(S, First) :- bridged_from(R, First), bridged(R, S), S > First.
tree_tentative(R, D) :- tree(R, R), D = #min { R; First : bridged_from(R, First) }.
tentative(M, D) :- tree(M, R), tree_tentative(R, D).

covered(D, Kind, V) :- mixed(G, Kind), held(G, Kind, V), tentative(G, D).
tentative_trait(D, Kind, V) :- group_trait(G, Kind, V), tentative(G, D), not covered(D, Kind, V).
broken(D) :- tentative_trait(D, Kind, _), 1 < #count { V : tentative_trait(D, Kind, V) }.
broken(D) :- apart(G, H), tentative(G, D), tentative(H, D).
in_broken(M) :- broken(D), tentative(M, D).

% --- Mending: after step 1, a broken entity is a forest of groups.

% Where a correction points a group's first mention forward, the next that links out of the group stands for it.
links_out(G, M) :- in_broken(M), group(M, G), chosen(A, M), A < G.
hangs_by(G, G) :- links_out(G, G).
hangs_by(G, First) :- said_to_refer(_, _, G), links_out(G, _), First = #min { M : links_out(G, M) }.
parent(G, P) :- hangs_by(G, M), chosen(A, M), group(A, P).
forest(G, G) :- in_broken(G), group(G, G), not parent(G, _).
forest(G, Root) :- forest(P, Root), parent(G, P).

gives_way(H) :- apart(G, H), forest(G, Root), forest(H, Root).

bearer(Root, Kind, G) :- has_trait(G, Kind), forest(G, Root).
forest_kind(Root, Kind) :- bearer(Root, Kind, _).
first_bearer(Root, Kind, First) :- forest_kind(Root, Kind), First = #min { G : bearer(Root, Kind, G) }.
passes_on(Root, Kind, V) :- first_bearer(Root, Kind, First), group_trait(First, Kind, V).
passes_on(G, Kind, V) :- forest(G, _), group_trait(G, Kind, V).
passes_on(G, Kind, V) :- passes_on(P, Kind, V), parent(G, P), not has_trait(G, Kind).
gives_way(G) :- parent(G, P), group_trait(G, Kind, V), passes_on(P, Kind, Other), V != Other.

keeps_parent(G) :- parent(G, _), not gives_way(G).
mended(G, G) :- forest(G, _), not keeps_parent(G).
mended(G, E) :- mended(P, E), parent(G, P), keeps_parent(G).

% --- The pieces that are left, each labelled by its first mention.

keeps_link(M) :- hangs_by(G, M), keeps_parent(G).
lost(M) :- chosen(_, M), in_broken(M), not keeps_link(M).

piece(M, D) :- tentative(M, D), not in_broken(M).
piece(M, P) :- group(M, G), mended(G, P).
