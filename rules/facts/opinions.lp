% coref-logic rules 1
% What other resolvers say of the same document. `--opinion NAME=FILE` gives each its name.

%! opinion_given(Name): the run has the opinion {Name}.
#defined opinion_given/1.

%! opinion_entity(Name, M, N, I): the opinion {Name} has {M} as mention {I} of its entity {N}.
%  Both count from 1, in the order of the text.
#defined opinion_entity/4.

%! marked_by(Name, M): the opinion {Name} has a mention with just the words of {M}.
%  Not: the opinion {Name} has no mention with just the words of {M}.
%  Feature: opinions, opinion-mentions.
%  Leans: for.
marked_by(Name, M) :- opinion_entity(Name, M, _, _).

%! linked_by(Name, A, M): the opinion {Name} puts {A} and {M} in one entity.
%  Not: the opinion {Name} does not put {A} and {M} in one entity.
%  Feature: opinions.
%  Leans: for.
linked_by(Name, A, M) :- candidate(A, M), in_opinion(Name, M, N, _), in_opinion(Name, A, N, _), A != M.

%! unlinked_by(Name, M): the opinion {Name} gives {M} no antecedent.
%  Not: the opinion {Name} gives {M} an antecedent.
%  Feature: opinions.
%  Leans: against.
unlinked_by(Name, M) :- opinion_given(Name), mention(M), not continued_in(Name, M).
continued_in(Name, M) :- in_opinion(Name, M, _, I), I > 1.

% Where the rules or a correction choose other edges for a phrase, that mention stands for the opinion's.
in_opinion(Name, M, N, I) :- opinion_entity(Name, M, N, I), mention(M).
in_opinion(Name, M, N, I) :- opinion_entity(Name, X, N, I), not mention(X), rival(X, Usual), rival(M, Usual),
                             mention(M), not marked_by(Name, M).

% However far back they are, an entity's first mention and its last few are candidates.
candidate(A, M) :- in_opinion(Name, M, N, I), D = 1..4, in_opinion(Name, A, N, I - D), A < M.
candidate(A, M) :- in_opinion(Name, M, N, _), in_opinion(Name, A, N, 1), A < M.

% An opinion may have two extents of one phrase, as "Ann" and "Ann, my sister". Then neither unseats the other.
marked_twice(M, Usual) :- marked_by(Name, M), rival(M, Usual), rival(X, Usual), marked_by(Name, X), X != M.
preferred(M) :- marked_twice(M, _), claim(M, S), S > 0.

% A shipped rule does not guess the members of a plural to which an opinion gives an antecedent.
said_otherwise(M) :- continued_in(_, M).
