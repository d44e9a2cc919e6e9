% coref-logic rules 1
% Whether two mentions agree in number, gender, person and meaning.

%! numbers_agree(A, M): {A} and {M} have the same number.
%  Not: {A} and {M} are not known to have the same number.
%  Feature: full.
%  Leans: for.
%  Unlike: {A} agrees in number.
numbers_agree(A, M) :- candidate(A, M), number(A, N), number(M, N).

%! number_clash(A, M): one of {A} and {M} is singular and the other plural.
%  Not: {A} and {M} do not clash in number.
%  Feature: full.
%  Leans: against.
%  Because: {A} disagrees in number.
number_clash(A, M) :- candidate(A, M), number(A, N), number(M, Other), N != Other.

%! genders_agree(A, M): {A} and {M} have the same gender.
%  Not: {A} and {M} are not known to have the same gender.
%  Feature: full.
%  Leans: for.
%  Unlike: {A} is known to have that gender.
genders_agree(A, M) :- candidate(A, M), gender(A, G), gender(M, G).

%! gender_clash(A, M): {A} and {M} have different genders.
%  Not: {A} and {M} do not clash in gender.
%  Feature: full.
%  Leans: against.
%  Because: {A} disagrees in gender.
gender_clash(A, M) :- candidate(A, M), gender(A, G), gender(M, Other), G != Other.

%! same_category(A, M): {A} and {M} are in the same category.
%  Feature: full.
%  Leans: for.
%  Unlike: {A} is the right kind of thing.
same_category(A, M) :- candidate(A, M), category(A, C), category(M, C).

%! animacy_clash(A, M): one of {A} and {M} is a person and the other is not.
%  Not: {A} and {M} do not clash in animacy.
%  Feature: full.
%  Leans: against.
%  Because: only one of "{A}" and "{M}" is a person.
animacy_clash(A, M) :- candidate(A, M), category(A, person), inanimate(M), not may_be_it(A).
animacy_clash(A, M) :- candidate(A, M), inanimate(A), category(M, person), not may_be_it(M).
animacy_clash(A, M) :- candidate(A, M), he_or_she(M), common_noun(A), not animate(A), not may_be_person(A).

%! person_clash(A, M): one of {A} and {M} is "I", "we" or "you", and the other cannot be the same party.
%  Not: {A} and {M} do not clash in grammatical person.
%  Feature: full.
%  Leans: against.
%  Because: {A} is another party to the talk.
person_clash(A, M) :- candidate(A, M), speech_pronoun(M), not same_party(A, M), not names_party(A, M).
person_clash(A, M) :- candidate(A, M), speech_pronoun(A), not speech_pronoun(M), not names_party(A, M).

%! they_for_one(A, M): {M} is "they", and {A} is one body of people, or one person of no known gender.
%  Example: "the team" or "a student", and "they".
%  Feature: full.
%  Leans: for.
%  Because: {A} can be called "they".
they_for_one(A, M) :- candidate(A, M), family(M, they), number(A, singular), collective(A).
they_for_one(A, M) :- candidate(A, M), family(M, they), number(A, singular), common_noun(A),
                      category(A, person), not gender(A, _).
they_for_one(A, M) :- candidate(A, M), family(M, they), goes_by_they(A).
they_for_one(A, M) :- only_one_for_they(A, M).

%! only_one_for_they(A, M): {A} is a named subject of no known gender, and nobody else is about for the "they" {M}.
%  Example: "Alex lost their keys."
only_one_for_they(A, M) :- named_subject_before(A, M), not others_about(M).
named_subject_before(A, M) :- sentences_apart(A, M, N), N <= 1, A < M, family(M, they), central(M), personal_name(A),
                              role(A, subject), not conjunct(A), number(A, singular), not gender(A, _), same_turn(A, M).
others_about(M) :- named_subject_before(_, M), sentences_apart(X, M, N), N <= 3, X < M, number(X, plural),
                   not measure(X), not speech_pronoun(X), not overlap(X, M).
others_about(M) :- named_subject_before(A, M), sentences_apart(X, M, N), N <= 1, X < M, agent(X), not speech_pronoun(X),
                   not same_outer_phrase(X, M), head_word(A, I), not head_word(X, I), not predicative(X).
others_about(M) :- named_subject_before(_, M), sentence(M, S), D = -3..3, has_he_or_she(S + D).
has_he_or_she(S) :- he_or_she(X), sentence(X, S).

%! clash(A, M): {A} and {M} clash in number, gender, animacy or person.
%  Not: {A} and {M} agree in number, gender, animacy and person.
%  Feature: full.
%  Leans: against.
%  Because: {A} does not agree with {M}.
clash(A, M) :- number_clash(A, M), not they_for_one(A, M).
clash(A, M) :- gender_clash(A, M).
clash(A, M) :- animacy_clash(A, M).
clash(A, M) :- person_clash(A, M).

%! same_pronoun(A, M): {A} and {M} are forms of the same pronoun.
%  Example: "she" and "her".
%  Feature: full.
%  Leans: for.
%  Because: {A} has already been called "{A}".
%  Because: it is the same pronoun.
same_pronoun(A, M) :- candidate(A, M), family(A, F), family(M, F).

%! names_kind(A, M): the head of {M} says what kind of thing {A} is.
%  Example: "Leeds" and "the city", or "a spaniel" and "the dog".
%  Feature: full.
%  Leans: for.
%  Because: "{M}" says what kind of thing {A} is.
names_kind(A, M) :- candidate(A, M), common_noun(M), lemma(M, Word), broader(A, Word), not lemma(A, Word).
names_kind(A, M) :- candidate(A, M), common_noun(M), lemma(M, Word), known_kind(A, Word).

%! names_event(A, M): {M} is a noun for what the verb {A} reports.
%  Example: "decided" and "the decision".
%  Feature: full.
%  Leans: for.
%  Because: "{M}" is a noun for what "{A}" reports.
names_event(A, M) :- candidate(A, M), event(A), lemma(A, Verb), source_verb(M, Verb).

%! describes(A, M): {M} is a short definite phrase for the kind of thing that {A} is, and agrees with it.
%  Feature: full.
%  Leans: for.
describes(A, M) :- names_kind(A, M), determiner(M, (the; demonstrative)), not self_contained(M), not clash(A, M),
                   not role(A, modifier), not ruled_out(A, M).

%! both_young(A, M): {A} and {M} agree, and are both words for a child.
%  Not: {A} and {M} disagree, or are not both words for a child.
%  Example: "a little boy" and "the child".
%  Feature: full.
%  Leans: for.
both_young(A, M) :- candidate(A, M), young(M), young(A), not clash(A, M).
young(M) :- lemma(M, ("baby"; "boy"; "child"; "girl"; "infant"; "kid"; "lad"; "lass"; "youngster"; "youth")), category(M, person).

%! same_referent_type(A, M): {A} and {M} agree and are of one category, but have different heads.
%  Feature: full.
%  Leans: for.
%  Because: it is another word for the same kind of thing.
same_referent_type(A, M) :- same_category(A, M), nominal(A), nominal(M), numbers_agree(A, M), not same_head(A, M),
                            not ruled_out(A, M).
