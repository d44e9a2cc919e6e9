% coref-logic rules 1
% Phrases that refer to nothing, or to nothing earlier.

% An "it" that only fills the subject's or object's place has no antecedent, and is none.
% Record: right in 709 of 780 annotated pairs.
% Must not link: [The tablet] is cheap. [It] is hard to know why.
% Must link: [The tablet] is cheap. [It] is easy to use.
veto(dummy_it, A, M) :- candidate(A, M), pleonastic(M), not empty_it(M, idiom).
veto(dummy_it, A, M) :- candidate(A, M), pleonastic(A), not empty_it(A, idiom).

% "Nobody", "everyone" and their like are no one in particular. Only a pronoun that they bind takes them up.
% Record: right in 905 of 971 annotated pairs.
% Must not link: [Jonas] spoke first. [Everyone] agreed.
% Must link: [Everyone] brought [their] lunch.
veto(quantifier_picks_out_none, A, M) :- candidate(A, M), quantified(M), not same_text(A, M).
veto(quantifier_picks_out_none, A, M) :- candidate(A, M), quantified(A), not same_text(A, M), not commands(A, M),
                                         not they_for_one(A, M).

% "Another" and "a different" bring in something new.
% Record: right in 34 of 37 annotated pairs.
% Must not link: [David Chen] resigned. [A different David Chen] got the calls.
veto(another_is_new, A, M) :- candidate(A, M), said_to_be_new(M).
veto(another_is_new, A, M) :- same_head(A, M), modifier(M, "other"), not modifier(A, "other").

% Two short phrases with "the", close together, with one head but contrasting modifiers or numerals are two things.
% Record: right in 18 of 20 annotated pairs.
% Must not link: Close [the upper valve]. Then open [the lower valve].
veto(contrast_sets_apart, A, M) :- set_apart(A, M), same_head(A, M), determiner(A, the), determiner(M, the),
                                   not has_tail(A), not has_tail(M), sentences_apart(A, M, N), N <= 1.

% A pronoun with just one fitting antecedent nearby takes it.
% Record: right in 328 of 341 annotated links, beside 40 unannotated.
% Must link: Peter lives in [a cottage]. [It] has two bedrooms.
link(only_antecedent, 85, A, M) :- only_fit(A, M), he_or_she(M), genders_agree(A, M), not reflexive(M).
link(only_antecedent, 85, A, M) :- only_fit(A, M), family(M, (it; they)), just_brought_in(A), not reflexive(M),
                                   not fit_rank(_, M, 2).
link(only_antecedent, 85, A, M) :- only_fit(A, M), family(M, (it; they)), just_brought_in(A), role(M, subject),
                                   not governor_lemma(M, "be"), not comments(M).
link(only_antecedent, 85, A, M) :- only_fit(A, M), family(M, (it; they)), concrete(A), role(M, object), not reflexive(M),
                                   not object_of_do(M), not pleonastic(M).
link(only_antecedent, 85, A, M) :- only_fit(A, M), family(M, it), definite(A), role(M, subject), governor_lemma(M, "have"),
                                   governor(M, Verb), role(X, object), governor(X, Verb).
link(only_antecedent, 85, A, M) :- fits(A, M), family(M, they), coordination(A), agent(A), not fit_rank(_, M, 2),
                                   sentences_apart(A, M, N), N <= 2.

%! just_brought_in(A): {A} is a thing, a creature or a place that the text has just brought in.
just_brought_in(A) :- determiner(A, (a; numeral)), concrete(A).
just_brought_in(A) :- determiner(A, (a; numeral)), agent(A).
just_brought_in(A) :- site(A), first_use(A), not determiner(A, possessive), not demonstrative(A).
