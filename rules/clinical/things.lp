% coref-logic rules 1
% Drugs, tests and findings, whose names and capitals make them look like people.

#include "drugs.csv".

% A drug, a disease or device that bears someone's name, and the heading of a section are nobody.
% Must not link: [Allegra] was started in May. [She] is better.
% Must not link: A man came in. [A Foley] was placed, and [he] slept.
% Must link: [Allegra Jones] was seen in May. [She] is better.
veto(thing_is_nobody, A, M) :- he_or_she(M), no_person(A).

% What a test has shown is what the note goes on about, unless "it" is done to tests.
% Must link: Chest X-ray showed [a right pleural effusion]. [It] was drained on day 2.
% Must link: An ultrasound demonstrated [a cyst] on the right kidney. [It] measures 3 cm.
% Must not link: An MRI showed [a small lesion]. [It] will be repeated in May.
link(finding_is_it, 93, A, M) :- latest_thing(A, M), finding(A), not done_to_tests(M), not said_of_drugs(M).
overrules(finding_is_it, animacy_must_agree).

% An "it" that helps, is stopped or has side effects is the last drug.
% Must link: He was given [Lasix] for the swelling in his leg, but [it] did not help.
link(drug_is_it, 93, A, M) :- said_of_drugs(M), latest_drug(A, M).
overrules(drug_is_it, (animacy_must_agree; dummy_it)).

% Such an "it" is the last drug even if that has a woman's or a man's name. Only a must_link can join those.
% Must link: She takes [Allegra] for a rash. [It] makes her drowsy.
must_link(drug_with_a_given_name, A, M) :- said_of_drugs(M), latest_drug(A, M), gender(A, (male; female)).

% --- Things that are not people

%! no_person(M): {M} is a drug, an eponym or a heading.
%  Not: {M} is no drug, eponym or heading.
no_person(M) :- drug(M).
no_person(M) :- proper_name(M), one_word(M), word_after(M, Word), named_after_people(Word).
no_person(M) :- proper_name(M), possessive(M), word_after(M, Word), named_after_people(Word).
no_person(M) :- proper_name(M), determiner(M, a), not aged(M).
no_person(M) :- role(M, label), not given_name_of_a_person(M).
given_name_of_a_person(M) :- role(M, label), own_gender(M, (male; female)).
named_after_people("catheter"; "disease"; "lymphoma"; "monitor"; "palsy"; "reflex"; "score"; "sign"; "syndrome";
                   "test"; "tube").

%! drug(M): {M} is a drug, by the table or by what is done with it.
drug(M) :- drugs(Name), head(M, Name), not title(M, _), not has_two_names(M).
drug(M) :- drug_word(Word), head(M, Word), not title(M, _), not has_two_names(M).
has_two_names(M) :- given_name(M, _), surname(M, _).

% One use shows it for the whole note: "Zestril 10 mg", "was prescribed Zestril".
drug_word(Word) :- word(I, Word), tag(I, ("nn"; "nnp")), tag(I + 1, "cd"), word(I + 2, ("mg"; "mcg"; "units")).
drug_word(Word) :- head(M, Word), determiner(M, none), role(M, object), governor_lemma(M, Verb), dosing_verb(Verb),
                   nominal(M), not personal_name(M).
dosing_verb("administer"; "discontinue"; "prescribe"; "taper"; "titrate").

% --- What "it" is

%! finding(A): {A} is what a test or an examination has shown.
finding(A) :- role(A, object), governor_lemma(A, Verb), showing_verb(Verb), mention(A), nominal(A),
              not determiner(A, negative), not number(A, plural).
showing_verb("confirm"; "demonstrate"; "detect"; "identify"; "reveal"; "show").

%! latest_thing(A, M): {A} is the last finding or subject before the "it" at {M}, at most a sentence back.
latest_thing(A, M) :- thing_before(_, M), A = #max { X : thing_before(X, M) }.
thing_before(A, M) :- just_before_it(A, M), finding(A).
thing_before(A, M) :- just_before_it(A, M), role(A, subject), nominal(A), not somebody(A).

%! latest_drug(A, M): {A} is the last drug before the "it" at {M}, at most a sentence back.
latest_drug(A, M) :- drug_before(_, M), A = #max { X : drug_before(X, M) }.
drug_before(A, M) :- just_before_it(A, M), drug(A), not role(A, modifier).
just_before_it(A, M) :- family(M, it), not reflexive(M), sentences_apart(A, M, N), N <= 1, A < M.

%! done_to_tests(M): {M} goes with a verb such as "repeat" or "show".
%  Not: {M} goes with no verb such as "repeat" or "show".
done_to_tests(M) :- family(M, it), governor_lemma(M, Verb), showing_verb(Verb), word_after(M, Word), Word != "was".
done_to_tests(M) :- family(M, it), governor_lemma(M, ("order"; "perform"; "read"; "repeat"; "review")).

%! said_of_drugs(M): {M} goes with a verb such as "help" or "stop".
%  Not: {M} goes with no verb such as "help" or "stop".
said_of_drugs(M) :- family(M, it), governor_lemma(M, Verb), dosing_verb(Verb).
said_of_drugs(M) :- family(M, it), governor_lemma(M, ("continue"; "give"; "help"; "hold"; "make"; "relieve"; "restart";
                                                      "resume"; "stop"; "take"; "work")).
said_of_drugs(M) :- family(M, it), governor_lemma(M, "cause"), not word_after(M, "is"), not word_after(M, "was").
