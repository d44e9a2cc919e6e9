% coref-logic rules 1
% Which of a pronoun's possible antecedents stand out.

%! fits(A, M): {M} is a pronoun that agreement and grammar allow to refer to the earlier {A}.
%  Not: {A} is no earlier phrase that the pronoun {M} fits.
%  Feature: full.
%  Leans: for.
%  Unlike: {A} fits in gender, number and grammar.
fits(A, M) :- candidate(A, M), pointing_pronoun(M), A < M, not event(A), not pleonastic(A), not clash(A, M),
              not number_clash(A, M), not ruled_out(A, M), not party_to_speech(A, M).

%! fit_rank(A, M, N): {A} is number {N} among the phrases that {M} fits, counting back.
%  Feature: full.
%  Leans: against.
%  Less: {A} is nearer.
fit_rank(A, M, N) :- fits(A, M), N = #count { X : fits(X, M), X >= A }.

%! has_fit(M): the pronoun {M} fits something earlier.
%  Not: {M} is no pronoun that fits something earlier.
%  Feature: full.
%  Leans: for.
has_fit(M) :- fits(_, M).

%! nearest_subject(A, M): {A} is the nearest subject that {M} fits.
%  Feature: full.
%  Leans: for.
%  Because: {A} is the nearest subject that fits.
nearest_subject(A, M) :- fits_subject(M), A = #max { X : fits(X, M), role(X, subject) }.
fits_subject(M) :- fits(A, M), role(A, subject).

%! nearest_parallel(A, M): {A} is the nearest phrase that {M} fits and that has its role.
%  Feature: full.
%  Leans: for.
%  Because: {A} is the nearest fitting phrase in the same grammatical role.
nearest_parallel(A, M) :- fits_parallel(M), A = #max { X : fits(X, M), same_role(X, M) }.
fits_parallel(M) :- fits(A, M), same_role(A, M).

%! latest_same_pronoun(A, M): {A} is the latest form of the same pronoun that {M} fits.
%  Feature: full.
%  Leans: for.
%  Because: {A} was the last to have this pronoun.
latest_same_pronoun(A, M) :- fits_same_pronoun(M), A = #max { X : fits(X, M), same_pronoun(X, M) }.
fits_same_pronoun(M) :- fits(A, M), same_pronoun(A, M).

%! pronoun_continues(M): a form of the same pronoun as {M} stands in its sentence or the one before.
%  Not: no form of the same pronoun as {M} stands in its sentence or the one before.
%  Feature: full.
%  Leans: for.
pronoun_continues(M) :- latest_same_pronoun(A, M), sentences_apart(A, M, N), N <= 1.

% Points for prominence, after the factors of Lappin and Leass (1994).
prominence(A, grammar, 8) :- role(A, subject).
prominence(A, grammar, 7) :- role(A, existential).
prominence(A, grammar, 5) :- role(A, object).
prominence(A, grammar, 3) :- role(A, possessor).
prominence(A, grammar, 2) :- role(A, oblique).
prominence(A, grammar, 3) :- role(A, fragment).
prominence(A, grammar, -4) :- role(A, modifier).
prominence(A, grammar, -4) :- role(A, adverbial).
prominence(A, grammar, -3) :- role(A, apposition).
prominence(A, main_clause, 1) :- clause_depth(A, 0).
prominence(A, unembedded, 2) :- span(A), not embedded(A).
prominence(A, topic, 5) :- third_person(A).
prominence(A, topic, 2) :- nominal(A), earlier_uses(A, N), N > 0.
prominence(A, topic, 4) :- short_name(A), first_use(A).
prominence(A, aside, -4) :- bracketed(A).
prominence(A, part, -4) :- inside_name(A).
prominence(A, member, -3) :- conjunct(A).
prominence(A, measure, -5) :- measure(A).
prominence(A, quantified, -3) :- determiner(A, negative).
prominence(A, mass, -2) :- generic(A), number(A, singular).
standing(A, S) :- mention(A), S = #sum { Points, Factor : prominence(A, Factor, Points) }.

% "He" and "she" prefer what is known to be a person, and of their gender.
affinity(A, M, 6) :- fits(A, M), he_or_she(M), genders_agree(A, M).
affinity(A, M, 3) :- fits(A, M), he_or_she(M), not genders_agree(A, M), category(A, person).
affinity(A, M, -6) :- fits(A, M), he_or_she(M), not genders_agree(A, M), not category(A, person).
affinity(A, M, 0) :- fits(A, M), not he_or_she(M).

salience(A, M, S + Bonus - 4 * Sentences - Rank) :-
    affinity(A, M, Bonus), standing(A, S), sentences_apart(A, M, Sentences), fit_rank(A, M, Rank).
top_salience(M, Top) :- has_fit(M), Top = #max { S : salience(_, M, S) }.

%! salience_gap(A, M, N): {A} is {N} points less salient than the most salient phrase that {M} fits.
%  Salience adds points for role, main clause, topic and known gender, and takes them off for distance.
%  Feature: full.
%  Leans: against.
%  Less: {A} is more prominent here.
salience_gap(A, M, Top - S) :- salience(A, M, S), top_salience(M, Top).

%! salience_steps(A, M, N): {A} is {N} steps less salient than the most salient phrase that {M} fits.
%  Each step doubles the gap in points.
%  Each: doubling of the gap between {A} and the most salient phrase that {M} fits.
%  Feature: cards.
%  Leans: against.
%  Less: {A} is more prominent here.
salience_steps(A, M, N) :- salience_gap(A, M, Gap), steps(Gap, N).
salience_steps(A, M, 9) :- salience_gap(A, M, Gap), Gap > 510.

%! most_salient(A, M): {A} is the most salient phrase that {M} fits.
%  Feature: full.
%  Leans: for.
%  Because: {A} is the most prominent of those that fit.
most_salient(A, M) :- salience_gap(A, M, 0).

%! nearest_person(A, M): {M} describes a person, and {A} is the nearest named person who agrees with it.
%  Example: "Ann Lee resigned. The mayor was ill."
%  Feature: full.
%  Leans: for.
%  Because: {A} is the nearest named person who fits.
nearest_person(A, M) :- has_named_person(M), A = #max { X : named_person_for(X, M) }.
named_person_for(A, M) :- candidate(A, M), definite(M), category(M, person), personal_name(A), not clash(A, M),
                          not ruled_out(A, M).
has_named_person(M) :- named_person_for(_, M).

%! latest_main_verb(A, M): {A} is the latest verb of a main clause before the clause of {M}.
%  Feature: full.
%  Leans: for.
latest_main_verb(A, M) :- follows_main_verb(M), A = #max { X : main_verb_for(X, M) }.
main_verb_for(A, M) :- candidate(A, M), event(A), clause_depth(A, 0), head_word(A, I), not clause(M, I).
follows_main_verb(M) :- main_verb_for(_, M).

%! previous_subject(A, M): {A} is the main subject of the sentence before that of {M}, and {M} fits it.
%  Feature: full.
%  Leans: for.
%  Because: {A} is the subject of the sentence before.
previous_subject(A, M) :- fits(A, M), main_subject(A), not conjunct(A), sentences_apart(A, M, 1).

%! first_in_sentence(A, M): {A} is the first phrase in its sentence that {M} fits.
%  Feature: full.
%  Leans: for.
%  Because: {A} is the first fitting phrase of its sentence.
first_in_sentence(A, M) :- fit_sentence(M, S), A = #min { X : fits(X, M), sentence(X, S) }.
fit_sentence(M, S) :- fits(A, M), sentence(A, S).

%! fits_in_sentence(M): the pronoun {M} fits an earlier subject of its own sentence.
%  Not: {M} fits no earlier subject of its own sentence.
%  Feature: full.
fits_in_sentence(M) :- fits(A, M), same_sentence(A, M), role(A, subject).

%! sums_up(A, M): {M} is "this" or "that", alone or with a noun such as "idea", and {A} the latest main verb.
%  Feature: full.
%  Leans: for.
%  Because: "{M}" sums up the last main clause.
sums_up(A, M) :- latest_main_verb(A, M), family(M, this).
sums_up(A, M) :- latest_main_verb(A, M), determiner(M, demonstrative), noun_class(M, shell).

%! only_fit(A, M): of all that {M} fits in its sentence and the one before, {A} is the only one.
%  Feature: full.
%  Leans: for.
%  Because: {A} is the only one that fits in this sentence or the one before.
only_fit(A, M) :- near_fit(A, M), not several_near_fits(M).
near_fit(A, M) :- fits(A, M), sentences_apart(A, M, N), N <= 1, not role(A, modifier), not measure(A),
                  not role(A, apposition), not role(A, predicate), not quantified(A).
several_near_fits(M) :- has_fit(M), 1 < #count { A : near_fit(A, M) }.

%! topical(M): {M} is a full phrase whose head is used five times or more in the document.
%  Feature: full.
%  Antecedent: for.
%  Because: {M} is a topic of the text.
topical(M) :- frequent_head(M), not conjunct(M), not role(M, modifier), not measure(M).

%! opens_sentence(M): {M} is the first phrase of its sentence, and its main subject.
%  Feature: full.
%  Leans: for.
%  Antecedent: for.
%  Because: {M} opens its sentence as the subject.
opens_sentence(M) :- main_subject(M), ordinal(M, N), sentence(M, S), not follows_in_sentence(N, S).
follows_in_sentence(N + 1, S) :- ordinal(X, N), sentence(X, S).

%! less_sure_of_gender(A, M): nothing shows {A} to have the gender of {M}, while a phrase nearby that {M} fits has it.
%  Example: "Noor" in "Noor met Peter. He was early."
%  Feature: full.
%  Leans: against.
%  Because: {A} is not known to have that gender.
less_sure_of_gender(A, M) :- candidate(A, M), has_gendered_fit(M), not gender(A, _).
has_gendered_fit(M) :- he_or_she(M), near_fit(A, M), genders_agree(A, M).

%! hardly_a_person(A, M): {M} is "he" or "she", and {A} is not known to be a person or an animal.
%  Example: "the printer".
%  Feature: full.
%  Leans: against.
%  Because: {A} is not known to be a person.
hardly_a_person(A, M) :- candidate(A, M), he_or_she(M), not animate(A).

%! parallel_verb(A, M): {A} had the role of {M} with the same verb, and no subject in the sentence of {M} would do.
%  Example: "Ann bought a hat. Tom bought it too."
%  Feature: full.
%  Leans: for.
%  Because: {A} had the same role with the same verb.
parallel_verb(A, M) :- same_verb(A, M), not fits_in_sentence(M).

%! keeps_topic(A, M): {M} opens its sentence as the main subject, and fits {A}, the main subject of the one before.
%  Example: "The bridge opened in May. It carries a railway."
%  Feature: full.
%  Leans: for.
%  Because: {A} carries on as the subject from the sentence before.
keeps_topic(A, M) :- previous_subject(A, M), opens_sentence(M).

%! nearest_owner(A, M): {M} is a possessive pronoun, and {A} the nearest phrase that it fits.
%  Example: "They painted the hall and its doors."
%  Feature: full.
%  Leans: for.
%  Because: {A} is the nearest phrase that could be the owner.
nearest_owner(A, M) :- fit_rank(A, M, 1), possessive(M).

%! points_at_last_clause(A, M): {M} starts with "this" or "that", and {A} is the main verb just before it.
%  Example: "The dam burst. This flooded the town."
%  Feature: full.
%  Leans: for.
%  Because: it points at what was just said, with "{A}".
points_at_last_clause(A, M) :- latest_main_verb(A, M), demonstrative(M), sentences_apart(A, M, N), N <= 1.

%! recurs(M): {M} is a phrase that the document uses three times or more for something known.
%  Example: "the inquiry", all through a report on it.
%  Feature: full.
%  Leans: for.
%  Antecedent: for.
%  Because: the text keeps coming back to "{M}".
recurs(M) :- nominal(M), core_text(M, Text), recurring_text(Text).
known_as_text(M, Text) :- core_text(M, Text), not variant(M), not indefinite(M), not role(M, modifier).
known_text(Text) :- known_as_text(_, Text).
recurring_text(Text) :- known_text(Text), 2 < #count { M : known_as_text(M, Text) }.
