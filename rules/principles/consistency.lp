% coref-logic rules 1
% Mentions of one entity agree in gender, number, animacy and person.

% Nobody is both male and female, or both a person and an "it".
% Record: holds in 692 of 711 entities in which several mentions have it.
% Must not link: [Peter] met Agnes. [She] was late.
trait(one_gender, M, gender, G) :- gender(M, G), G != neuter.
trait(one_gender, M, gender, neuter) :- family(M, it).

% A third-person pronoun has the number of its antecedent, though "they" may be a body or an unspecified person.
% Record: right in 15,319 of 15,514 annotated pairs.
% Must not link: Helen bought [two lamps]. [It] was raining.
% Must link: [The team] said that [they] were ready.
veto(numbers_must_agree, A, M) :- third_person(M), number_clash(A, M), not they_for_one(A, M), not loose_number(A).

%! loose_number(A): the form of {A} says little of its number, as with "the Netherlands" and "each".
%  Not: the form of {A} shows its number.
loose_number(A) :- proper_name(A), not personal_name(A).
loose_number(A) :- determiner(A, (quantifier; negative)).
loose_number(A) :- head_word(A, I), tag(I, "cd").

% "They" is one person only where no plural nearby would do.
% Record: right in 84 of 89 annotated pairs.
% Must not link: [The doctor] thanked the neighbours. [They] were late.
veto(plural_before_singular_they, A, M) :- they_for_one(A, M), category(A, person), not commands(A, M), plural_near(M),
                                          not goes_by_they(A).

%! plural_near(M): {M} fits several people in its sentence or the one before.
plural_near(M) :- fits(A, M), family(M, they), number(A, plural), agent(A), sentences_apart(A, M, N), N <= 1.

% Where a phrase nearby is known to have the pronoun's gender, a given name that could have either is passed over.
% So is someone who goes by "they", and "the postman" for "she".
% Record: right in 18 of 26 annotated pairs.
% Must not link: [Noor] met Peter. [He] was early.
veto(known_gender_first, A, M) :- less_sure_of_gender(A, M), given_name(A, _), not surname(A, _), first_use(A),
                                  not commands(A, M).
veto(known_gender_first, A, M) :- candidate(A, M), he_or_she(M), goes_by_they(A), not only_fit(A, M), not commands(A, M).
veto(known_gender_first, A, M) :- less_sure_of_gender(A, M), masculine_form(A), family(M, she), not commands(A, M).

% "He" and "she" are no things, and "it" is no person.
% Record: right in 20,001 of 20,212 annotated pairs.
% Must not link: [The lamp] fell on a pilot. [He] was hurt.
veto(animacy_must_agree, A, M) :- third_person(M), animacy_clash(A, M), not unfamiliar_name(A).
veto(animacy_must_agree, A, M) :- hardly_a_person(A, M), common_noun(A), concrete(A).

%! unfamiliar_name(A): only the parser says that {A} is a person's name.
%  Not: more than the parser's guess says what {A} is.
unfamiliar_name(A) :- proper_name(A), category(A, person), not gender(A, _), not given_name(A, _), not title(A, _).

% "I", "we" and "you" are those who speak and are spoken to; "he", "she", "it" and "they" are neither.
% Record: right in 23,800 of 24,163 annotated pairs.
% Must not link: [I] asked twice, and [she] still forgot.
veto(persons_must_agree, A, M) :- personal_pronoun(A), personal_pronoun(M), same_turn(A, M), person_clash(A, M),
                                  not same_pronoun(A, M).

% Nobody is the "I" of two speakers.
% Record: holds in 137 of 144 entities in which several mentions have it.
trait(one_voice, M, voice, Speaker) :- family(M, i), speaker(M, Speaker), speaker_name_word(Speaker, _).

% Nobody is both "I" and "we".
% Record: holds in 342 of 346 entities in which several mentions have it.
% Must not link: [I] met Ann, and [we] talked.
trait(one_or_many, M, first_person, i) :- family(M, i).
trait(one_or_many, M, first_person, we) :- family(M, we).
