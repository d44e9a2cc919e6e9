% coref-logic rules 1
% Phrases that refer to nothing, or to nothing earlier.

% An "it" that only fills the subject's or object's place has no antecedent, and is none.
% Record: right in 711 of 769 annotated pairs.
% Must not link: [The tablet] is cheap. [It] is hard to know why.
% Must link: [The tablet] is cheap. [It] is easy to use.
veto(dummy_it, A, M) :- candidate(A, M), pleonastic(M), not empty_it(M, idiom).
veto(dummy_it, A, M) :- candidate(A, M), pleonastic(A), not empty_it(A, idiom).

% "Nobody", "everyone" and their like are no one in particular. Only a pronoun that they bind takes them up.
% Record: right in 999 of 1,070 annotated pairs.
% Must not link: [Jonas] spoke first. [Everyone] agreed.
% Must link: [Everyone] brought [their] lunch.
veto(quantifier_picks_out_none, A, M) :- candidate(A, M), quantified(M), not same_text(A, M).
veto(quantifier_picks_out_none, A, M) :- candidate(A, M), quantified(A), not same_text(A, M), not commands(A, M),
                                         not they_for_one(A, M).

% "Another" and "a different" bring in something new.
% Record: right in 40 of 43 annotated pairs.
% Must not link: [David Chen] resigned. [A different David Chen] got the calls.
veto(another_is_new, A, M) :- candidate(A, M), said_to_be_new(M).
veto(another_is_new, A, M) :- same_head(A, M), modifier(M, "other"), not modifier(A, "other").

% Two short phrases with "the", close together, with one head but contrasting modifiers or numerals are two things.
% Record: right in 20 of 22 annotated pairs.
% Must not link: Close [the upper valve]. Then open [the lower valve].
veto(contrast_sets_apart, A, M) :- set_apart(A, M), same_head(A, M), determiner(A, the), determiner(M, the),
                                   not has_tail(A), not has_tail(M), sentences_apart(A, M, N), N <= 1.

% A pronoun takes the one phrase that it fits: the only one in reach, or the only one nearby with its gender.
% Record: right in 342 of 354 annotated links, beside 22 unannotated.
% Must link: Peter lives in [a cottage]. [It] has two bedrooms.
% Must link: Ruth sells [lamps]. [They] are cheap.
% Must link: [Northern Lights] is a film by John Hanson. [It] tells of a farmer.
link(only_antecedent, 85, A, M) :- alone_in_reach(A, M), not reflexive(M), not pleonastic(M), not object_of_do(M).
link(only_antecedent, 85, A, M) :- only_fit(A, M), he_or_she(M), genders_agree(A, M), not reflexive(M).

%! alone_in_reach(A, M): {A} is the only phrase nearby that the "it" or "they" {M} fits, and nothing fits further back.
alone_in_reach(A, M) :- only_fit(A, M), family(M, (it; they)), not fits_further_back(M), not set_phrase(A).
alone_in_reach(A, M) :- fits(A, M), family(M, they), coordination(A), not fit_rank(_, M, 2), sentences_apart(A, M, 2).
fits_further_back(M) :- fits(A, M), sentences_apart(A, M, N), N > 1.

% An "it" that has or does something is a thing, so it takes the only one nearby that it fits.
% Record: right in 48 of 55 annotated links, beside 22 unannotated.
% Must link: We spoke of the move. Did Ben see [the database]? [It] has forty tables.
% Must not link: We spoke of the move. Did Ben see [the database]? [It] would help if he did.
link(it_is_a_thing, 80, A, M) :- only_fit(A, M), it_of_thing(M), not set_phrase(A).

%! it_of_thing(M): {M} is "it" as the subject of a verb other than "be" and those that comment on what was said.
it_of_thing(M) :- family(M, it), role(M, subject), not governor_lemma(M, "be"), not comments(M), not pleonastic(M).

% "They" is the person just named who goes by it, unless a plural stands between. So is "xe" or "ze".
% Must link: [Rowan Ellis], who is non-binary, joined in May. [They] lead the team.
% Must link: [Sasha Quinn] opened the shop. [Xe] took off xyr coat.
% Must link: [Alex] lost [their] keys.
% Must not link: [Robin Hale] thanked the volunteers. [They] had worked all night.
link(singular_they, 86, A, M) :- called_they(A, M), not ruled_out(A, M), not plural_since(A, M).
called_they(A, M) :- they_for_one(A, M), goes_by_they(A), A < M, sentences_apart(A, M, N), N <= 3.
called_they(A, M) :- only_one_for_they(A, M).
called_they(A, M) :- nearest_subject(A, M), family(M, they), number(M, singular), category(A, person),
                     not gender(A, _).
called_they(A, M) :- only_fit(A, M), family(M, they), number(M, singular).

%! plural_since(A, M): a plural that the "they" {M} fits stands between it and the singular {A}.
%  Not: no plural that {M} fits stands between it and {A}.
plural_since(A, M) :- they_for_one(A, M), last_plural(M, X), X > A.
last_plural(M, Last) :- plural_fit(_, M), Last = #max { X : plural_fit(X, M) }.
plural_fit(X, M) :- fits(X, M), family(M, they), nominal(X), number(X, plural), not predicative(X),
                    not lemma(X, "pronoun").

% "The former" and "the latter" are the first and the second of the last two phrases that are alike.
% Must link: We asked [Maria Keane] and John Abbot. [The former] agreed.
% Must link: Peter wrote to [Omar], but [the latter] never replied.
link(former_and_latter, 88, A, M) :- head(M, "former"), last_two(A, _, M).
link(former_and_latter, 88, A, M) :- head(M, "latter"), last_two(_, A, M).

%! last_two(X, Y, M): {X} and {Y} are the last two phrases before {M} that are joined, or else of one category.
last_two(X, Y, M) :- closest_likeness(M, N), Y = #max { B : alike(_, B, M, N) }, X = #max { A : alike(A, Y, M, N) }.
closest_likeness(M, Best) :- alike(_, _, M, _), Best = #max { N : alike(_, _, M, N) }.
alike(X, Y, M, 2) :- on_offer(X, Y, M), conjunct(X), conjunct(Y), governor(X, I), governor(Y, I).
alike(X, Y, M, 1) :- on_offer(X, Y, M), category(X, C), category(Y, C).
alike(X, Y, M, 0) :- on_offer(X, Y, M), not embedded(X), not embedded(Y).
on_offer(X, Y, M) :- choosable(X, M), choosable(Y, M), X < Y, sentence(X, S), sentence(Y, S).
choosable(A, M) :- chooses(M), sentences_apart(A, M, N), N <= 1, A < M, not chooses(A), not coordination(A),
                   not speech_pronoun(A), not role(A, modifier), not predicative(A), not category(A, time), not event(A),
                   not ruled_out(A, M), not after_first_choice(A, M).
after_first_choice(A, M) :- chooses(M), candidate(X, M), chooses(X), candidate(A, M), X < A.
chooses(M) :- head(M, ("former"; "latter")), determiner(M, the), not coordination(M).
