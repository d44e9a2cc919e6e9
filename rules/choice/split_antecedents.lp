% coref-logic rules 1
% A plural that stands for several entities together, as "They" in "Anna phoned Ben. They met at noon."

#defined split_link/4.

counted_split_link(Name, C, A, M) :- split_link(Name, C, A, M), not altered(Name).
counted_split_link(Name, C, A, M) :- new_figure(Name, C), split_link(Name, _, A, M).

% Whatever the user says of the plural comes before a shipped rule.
said_otherwise(M) :- counted_split_link(Name, _, _, M), not shipped(Name).
said_otherwise(M) :- has_own_link(_, M).
already_placed(M) :- tied(X, M), X < M.
already_placed(M) :- singled_out(M).
struck_out(A, M) :- vetoed(Name, A, M), not shipped(Name).

offered(Name, C, A, M) :- counted_split_link(Name, C, A, M), not shipped(Name).
offered(Name, C, A, M) :- counted_split_link(Name, C, A, M), shipped(Name), not said_otherwise(M).
proposed_member(Name, C, A, M) :-
    offered(Name, C, A, M), mention(A), mention(M), A < M, not struck_out(A, M), not already_placed(M).

% It takes two, and then the plural takes no single antecedent.
has_proposed_member(M) :- proposed_member(_, _, _, M).
is_split(M) :- has_proposed_member(M), 1 < #count { A : proposed_member(_, _, A, M) }.
barred(A, M) :- candidate(A, M), is_split(M).

% The two must turn out to be two entities. Each starts before the group does, so no group is its own member.
split_member(Name, C, A, M) :- is_split(M), proposed_member(Name, C, A, M).
member_entity(A, E, M) :- split_member(_, _, A, M), entity(A, E), entity(M, Group), E < Group.
has_members(M) :- split_member(_, _, _, M), 1 < #count { E : member_entity(_, E, M) }.

% split_antecedent(Name, Confidence, A, M): the entity of A is a member of the entity of M.
split_antecedent(Name, C, A, M) :- has_members(M), member_entity(A, _, M), split_member(Name, C, A, M).
