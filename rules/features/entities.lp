% coref-logic rules 1
% What a rule can ask about the draft: the entities that the rules which ask no such thing have made.

%! draft_entity(M, X): {M} is in the draft entity that starts with {X}.
%  A mention that nothing is linked with is an entity by itself.
#defined draft_entity/2.

%! same_entity(X, Y): {X} and {Y} are in one draft entity.
%  They need not be a candidate pair, so this also asks about any mention of an entity.
%  Not: {X} and {Y} are in different draft entities.
%  Example: `same_entity(A, X), head(X, "captain")` holds if A's entity is ever called a captain.
same_entity(X, Y) :- draft_entity(X, E), draft_entity(Y, E).

% --- What any of its mentions says of the entity.

%! entity_gender(M, Gender): the entity of {M} is {Gender}.
%  Values: Gender = male, female, neuter.
%  Several: its mentions may disagree, where no trait forbids that.
%  Example: "the doctor" is female if "she" is in its entity.
entity_gender(M, G) :- same_entity(M, X), gender(X, G).

%! entity_number(M, Number): the entity of {M} is {Number}.
%  Values: Number = singular, plural.
%  Several: "the band" and "they" make it both.
entity_number(M, Number) :- same_entity(M, X), number(X, Number).

%! entity_category(M, Category): the entity of {M} is in the category `{Category}`.
%  Values: Category = person, group, organization, place, building, vehicle, animal, plant, body, artifact,
%    substance, food, time, quantity, event, communication, cognition, state, abstract.
%  Several: each of its mentions may give one.
entity_category(M, Category) :- same_entity(M, X), category(X, Category).

%! entity_name_word(M, Word): a name of the entity of {M} holds the word {Word}.
%  Not: no name of the entity of {M} holds the word {Word}.
entity_name_word(M, Word) :- same_entity(M, X), name_word(X, Word).

%! entity_has_name(M): the entity of {M} has a name.
%  Not: the entity of {M} has no name.
entity_has_name(M) :- same_entity(M, X), proper_name(X).

%! entity_size(M, N): the entity of {M} has {N} mentions.
entity_size(M, N) :- draft_entity(M, E), draft_size(E, N).
draft_size(E, N) :- draft_entity(E, E), N = #count { X : draft_entity(X, E) }.

% --- The antecedent's entity against the mention.

%! entity_gender_clash(A, M): the entity of {A} has a gender, and not that of {M}.
%  Not: the entity of {A} has no gender or that of {M}.
entity_gender_clash(A, M) :- candidate(A, M), gender(M, G), entity_gender(A, _), not entity_gender(A, G).

%! entity_shares_name(A, M): a name of the entity of {A} shares a word with {M}.
%  Not: no name of the entity of {A} shares a word with {M}.
entity_shares_name(A, M) :- candidate(A, M), name_word(M, Word), entity_name_word(A, Word).

%! entity_mentions_before(A, M, N): the entity of {A} has {N} mentions before {M}.
entity_mentions_before(A, M, N) :- candidate(A, M), draft_entity(A, E), last_before(E, M, X), draft_rank(X, N).
entity_mentions_before(A, M, 0) :- candidate(A, M), draft_entity(A, E), E >= M.

%! entity_sentences_back(A, M, N): the entity of {A} was last mentioned {N} sentences before {M}.
entity_sentences_back(A, M, T - S) :- entity_last_mention(A, M, X), sentence(X, S), sentence(M, T).

%! entity_last_mention(A, M, X): {X} is the last mention of the entity of {A} before {M}.
entity_last_mention(A, M, X) :- candidate(A, M), draft_entity(A, E), last_before(E, M, X).

%! entity_has_spoken(A, M): the entity of {A} has spoken before {M}.
%  Not: the entity of {A} has not spoken before {M}.
entity_has_spoken(A, M) :- candidate(A, M), draft_entity(A, E), first_speech(E, First), head_word(M, I), First < I.
speech_at(E, First) :- speaker_of(X, Q), quotation(Q, First, _), draft_entity(X, E).
speech_at(E, J) :- seen_speaker_at(M, I), head_word(M, J), head_word(X, I), draft_entity(X, E).
has_speech(E) :- speech_at(E, _).
first_speech(E, First) :- has_speech(E), First = #min { I : speech_at(E, I) }.

% --- An entity's mentions by stretches of 64 spans. To search them all for each mention would be quadratic.

in_stretch(X, E, X / 64) :- draft_entity(X, E).
stretch(E, B) :- in_stretch(_, E, B).
stretch_size(E, B, N) :- stretch(E, B), N = #count { X : in_stretch(X, E, B) }.
stretch_end(E, B, Last) :- stretch(E, B), Last = #max { X : in_stretch(X, E, B) }.
before_stretch(E, B, S) :- stretch(E, B), S = #sum { N, C : stretch_size(E, C, N), C < B }.
draft_rank(X, S + N) :- in_stretch(X, E, B), before_stretch(E, B, S), N = #count { Y : in_stretch(Y, E, B), Y <= X }.

weighed(E, M, M / 64) :- candidate(A, M), draft_entity(A, E), E < M.
in_own_stretch(E, M, X) :- weighed(E, M, B), in_stretch(X, E, B), X < M.
seen_in_stretch(E, M, B) :- weighed(E, M, B), in_own_stretch(E, M, _).
looks_back(E, M, B - 1) :- weighed(E, M, B), not seen_in_stretch(E, M, B).
last_before(E, M, Last) :- seen_in_stretch(E, M, _), Last = #max { X : in_own_stretch(E, M, X) }.
last_before(E, M, Last) :- looks_back(E, M, B), stretch_end(E, B, Last).
last_before(E, M, Last) :- looks_back(E, M, B), not stretch(E, B), Last = #max { X : stretch_end(E, C, X), C < B }.
