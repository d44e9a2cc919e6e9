% coref-logic rules 1
% How two names relate. Each relation is a join on shared words, so its cost follows the number of distinct names.

%! person(M): {M} is a person.
person(M) :- type(M, person).

%! main_type(M, Type): {M} is a person, a place or an organization, and `{Type}` says which.
main_type(M, T) :- type(M, T), T = (person; place; organization).

%! thing(M): {M} is a product or a work.
thing(M) :- type(M, (artifact; communication)).

%! one_word(M): the name of {M} is a single word.
one_word(M) :- name_length(M, 1).

%! bare_name(M): {M} is a person with only one name.
bare_name(M) :- person(M), one_word(M).

% Of a name with very many profiles, only the first are compared with the rest.
leading(A) :- namesakes_before(A, N), N < 30.

%! crowded(Text): over a hundred names hold {Text}, so it tells no one apart.
crowded(Text) :- part(_, Text), name_text(_, Text), 100 < #count { A : part(A, Text) }.
part(A, Text) :- name_parts(A, Text, _).
part(A, Text) :- name_parts(A, _, Text).
telling(M, Text) :- name_text(M, Text), not crowded(Text).

%! same_name(A, M): {A} and {M} have the same name.
same_name(A, M) :- leading_letters(A, Text), letters(M, Text), A < M.
leading_letters(A, Text) :- leading(A), letters(A, Text).

%! other_name(A, M): documents use the names of {A} and {M} for one entity.
%  One document's mistake does not join two names that many documents have.
other_name(A, M) :- called_both(A, M, N), documents(A, K), 3 * N >= K.
other_name(A, M) :- called_both(A, M, N), documents(M, K), 3 * N >= K.
called_both(A, M, N) :- also_called(A, Text, N), telling(M, Text), A < M.
called_both(A, M, N) :- also_called(M, Text, N), leading_name(A, Text), A < M, not office(A).
leading_name(A, Text) :- leading(A), telling(A, Text).

%! ends(A, M): the name of {M} is the end of {A}.
ends(A, M) :- telling(M, Text), name_parts(A, _, Text).

%! starts(A, M): the name of {M} is the start of {A}.
starts(A, M) :- telling(M, Text), name_parts(A, Text, _).

% --- People

full_name(M, Given, Surname) :- person(M), first_word(M, Given), last_word(M, Surname), not one_word(M).
leading_full_name(A, Given, Surname) :- leading(A), full_name(A, Given, Surname).

%! same_ends(A, M): {A} and {M} have the same given name and surname.
same_ends(A, M) :- leading_full_name(A, Given, Surname), full_name(M, Given, Surname), A < M.

%! nicknamed(A, M): {A} and {M} have one surname, and one's given name is short for the other's.
nicknamed(A, M) :- may_be_called(M, Given, Surname), leading_full_name(A, Given, Surname), A < M.
may_be_called(M, Other, Surname) :- full_name(M, Given, Surname), nickname_of(Given, Other).
may_be_called(M, Other, Surname) :- full_name(M, Given, Surname), nickname_of(Other, Given).

%! initialled(A, M): {M} is the initial and surname of {A}.
initialled(A, M) :- by_initial(M, Letter, Surname), initial_and_surname(A, Letter, Surname), A < M.
by_initial(M, Letter, Surname) :- full_name(M, Letter, Surname), initial(M, Letter).
initial_and_surname(A, Letter, Surname) :- leading_full_name(A, _, Surname), initial(A, Letter).

%! only_given_name(M): {M} is no more than a given name.
only_given_name(M) :- bare_name(M), name_text(M, Word), listed_given_name(Word), gender(M, _), not title(M, _, _).

%! office(M): {M} is an office that one person after another holds, as "Prime Minister" is.
office(M) :- person(M), first_word(M, Word), title_word(Word).
office(M) :- person(M), last_word(M, Word), title_word(Word), first_word(M, First), not listed_given_name(First).

%! rare_name(M): {M} is in no list of given names or nouns.
rare_name(M) :- distinctive(M), name_text(M, Word), not listed_given_name(Word).

%! other_given_name(A, M): {A} and {M} have one surname and different given names.
other_given_name(A, M) :- candidate(A, M), full_name(A, Given, Surname), full_name(M, Other, Surname), Given != Other.

%! may_be_surname(M): {M} is a person's name, or no common noun and no place or body.
may_be_surname(M) :- person(M), not only_given_name(M), not generic(M).
may_be_surname(M) :- distinctive(M), not main_type(M, _), not type(M, building).

%! mere_title(A, M): {M} is only the last word of the office {A}.
mere_title(A, M) :- ends(A, M), office(A), one_word(M), not distinctive(M).

% --- Any name

%! misspelt(A, M): {A} and {M} differ by a slip of the pen.
misspelt(A, M) :- respelt(M, Word, Rest), name_around(A, Word, Rest), leading(A), A < M.
respelt(M, Other, Rest) :- name_around(M, Word, Rest), near_spelling(Word, Other), not one_word(M),
                           not two_words(Word, Other).
respelt(M, Other, Rest) :- name_around(M, Word, Rest), sounds_like(Word, Other), not one_word(M).
two_words(Word, Other) :- near_spelling(Word, Other), listed_given_name(Word), listed_given_name(Other).
two_words(Word, Other) :- near_spelling(Word, Other), noun_category(Word, C), noun_category(Other, D), C != D.

%! abbreviates(A, M): {M} has initials for the words of {A}.
abbreviates(A, M) :- spells(A, M), acronym(M, N), N > 2.
abbreviates(A, M) :- spells(A, M), type(M, T), type(A, T).
abbreviates(A, M) :- spells(A, M), thing(M), thing(A).
abbreviates(A, M) :- name_parts(M, Key, Text), starts_with_initials(A, Key, Text), leading(A), A < M.
abbreviates(A, X) :- spells(A, M), said_same(N, _, M), said_same(N, _, X), A < X.
spells(A, M) :- acronym(M, _), name_text(M, Text), initials(A, Text), leading(A), A < M.

%! clips(A, M): {M} is {A} cut short.
clips(A, M) :- clipped_from(M, Text), type(M, place), name_text(A, Text), A < M.

%! drops_tail(A, M): {M} is {A} without a word such as "Group" or "University".
drops_tail(A, M) :- telling(M, Text), name_parts(A, Text, Word), name_tail(Word).

%! drops_place(A, M): {M} is {A} without its place or year.
drops_place(A, M) :- telling(M, Text), beside_place(A, Text), type(M, organization).

%! distinctive(M): the name of {M} starts with a word that is no common noun.
distinctive(M) :- first_word(M, Word), not noun_category(Word, _), not known_place(M).

%! far_commoner(A, M): {M} is in over ten times as many documents as {A}.
far_commoner(A, M) :- candidate(A, M), documents(A, N), documents(M, K), K > 10 * N.

%! generic(M): {M} is a noun with a capital, as "the Company", "Senate" and "the President" are.
generic(M) :- one_word(M), name_text(M, Word), kind_noun(Word), not person(M).
generic(M) :- one_word(M), name_text(M, Word), definite(M), noun_category(Word, (person; communication)),
              not plural_noun(Word), not known_place(M), not acronym(M, _).

%! known_word(M): {M} is one word that has a meaning of its own, as "Boston" has beside "the Boston Red Sox".
known_word(M) :- one_word(M), known_place(M).
known_word(M) :- one_word(M), type(M, group).
known_word(M) :- one_word(M), name_text(M, Word), noun_category(Word, _), not plural_noun(Word), not acronym(M, _).

%! fits_name(A, M): the name of {M} could be that of {A}.
fits_name(A, M) :- same_name(A, M).
fits_name(A, M) :- same_ends(A, M).
fits_name(A, M) :- initialled(A, M).
fits_name(A, M) :- ends(A, M), person(A).
fits_name(A, M) :- starts(A, M), person(A).

%! many_of_length(N): the collection has many names of {N} words, for the initials that there are.
many_of_length(2) :- 100 < #count { M : name_length(M, 2) }.
many_of_length(3) :- 300 < #count { M : name_length(M, 3) }.

%! same_description(A, M): the same words stand beside {A} and {M}.
same_description(A, M) :- candidate(A, M), described_as(M, Word), described_as(A, Word).

%! same_office(A, M): {A} and {M} have the same title of office.
same_office(A, M) :- candidate(A, M), title(M, Word, office), title(A, Word, office).

%! both_common(A, M): {A} and {M} are each in three documents or more.
both_common(A, M) :- candidate(A, M), documents(A, N), documents(M, K), N >= 3, K >= 3.

%! candidate(A, M): the rules compare {M} with the fuller {A}.
candidate(A, M) :- same_name(A, M).
candidate(A, M) :- other_name(A, M).
candidate(A, M) :- ends(A, M).
candidate(A, M) :- starts(A, M).
candidate(A, M) :- same_ends(A, M).
candidate(A, M) :- nicknamed(A, M).
candidate(A, M) :- initialled(A, M).
candidate(A, M) :- misspelt(A, M).
candidate(A, M) :- abbreviates(A, M).
candidate(A, M) :- clips(A, M).
candidate(A, M) :- asked(A, M).
