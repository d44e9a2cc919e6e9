% coref-logic rules 1
% How two mentions stand to each other in the grammar.

%! same_sentence(A, M): {A} and {M} are in the same sentence.
%  Not: {A} and {M} are in different sentences.
%  Feature: full.
same_sentence(A, M) :- candidate(A, M), sentence(A, S), sentence(M, S).

%! overlap(A, M): one of {A} and {M} lies within the other.
%  Not: neither of {A} and {M} lies within the other.
%  Example: "her sister" and "her".
%  Feature: full.
%  Leans: against.
overlap(A, M) :- same_sentence(A, M), A < M, last_word(A, Last), first_word(M, First), First <= Last.

%! same_outer_phrase(A, M): {A} and {M} lie within the same noun phrase.
%  Not: {A} and {M} lie in different noun phrases.
%  Feature: full.
same_outer_phrase(A, M) :- same_sentence(A, M), outermost(A, I), outermost(M, I).
same_outer_phrase(A, M) :- overlap(A, M).

%! apposition(A, M): {M} stands in apposition to {A}.
%  Example: "Ann Lee, the mayor".
%  Feature: full.
apposition(A, M) :- same_sentence(A, M), role(M, apposition), governor(M, I), head_word(A, I), not conjunct(M).

%! predicate_nominal(A, M): {M} is said to be {A}, after a verb such as "be".
%  Example: "Ann is the mayor".
%  Feature: full.
predicate_nominal(A, M) :- local_subject(A, M), role(M, predicate), not conjunct(M).

% A coordination and its first member share a head word; the whole is the subject.
subject_at(A, I) :- head_word(A, I), not conjunct(A).

%! local_subject(A, M): {A} is the subject of the clause that holds {M}.
%  Example: "Ann" in "Ann wants to find her keys".
%  Feature: full.
%  Leans: for.
%  Because: {A} is the subject of this clause.
local_subject(A, M) :- same_sentence(A, M), clause_subject(M, I), subject_at(A, I), not overlap(A, M).

%! subject_above(A, M): {A} is the subject of the clause above that of {M}.
%  Example: "Ann" in "Ann said that she was late".
%  Feature: full.
%  Leans: for.
%  Because: {A} is the subject of the clause above.
subject_above(A, M) :- same_sentence(A, M), higher_subject(M, I), subject_at(A, I), not overlap(A, M).

argument(M) :- role(M, subject).
argument(M) :- role(M, object).
argument(M) :- role(M, oblique), governor(M, Verb), clause(M, Verb), preposition(M, Word), not spatial(Word),
               not transitive(Verb).
argument(M) :- role(M, oblique), governor(M, Verb), clause(M, Verb), preposition(M, ("to"; "for"; "from"; "by")).
argument(M) :- role(M, oblique), governor(M, I), tag(I, "jj"), clause(M, Verb), I > Verb, clause_subject(M, J),
               head_word(X, J), complement(X, adjective).
transitive(Verb) :- role(X, object), governor(X, Verb).
% "She looked behind her" can mean behind herself.
spatial(("about"; "above"; "around"; "before"; "behind"; "below"; "beneath"; "beside"; "in"; "inside"; "near"; "over";
         "round"; "under"; "within")).

%! coarguments(A, M): {A} and {M} are arguments of the same verb.
%  Example: "Ann" and "her" in "Ann saw her".
%  Feature: full.
%  Leans: against.
coarguments(A, M) :- same_sentence(A, M), argument(A), argument(M), governor(A, Verb), governor(M, Verb).
coarguments(A, M) :- local_subject(A, M), argument(M), not role(M, subject).

%! binding_violation(A, M): binding theory forbids {M} to refer to {A}.
%  A plain pronoun cannot refer to an argument of its own verb (condition B), nor a name or noun phrase to a
%  subject above it (condition C).
%  Not: binding theory allows {M} to refer to {A}.
%  Feature: full.
%  Leans: against.
binding_violation(A, M) :- coarguments(A, M), not reflexive(M).
binding_violation(A, M) :- local_subject(A, M), nominal(M), A < M, not role(M, predicate).
binding_violation(A, M) :- subject_above(A, M), nominal(M), A < M, clause_depth(M, Depth), Depth > 0,
                           not role(M, predicate), same_speaker(A, M).

%! contraindexed(A, M): the grammar shows {A} and {M} to be two things.
%  Two noun phrases joined by a preposition, a possessor and what it owns, or members of one coordination.
%  Not: the grammar does not show {A} and {M} to be two things.
%  Feature: full.
%  Leans: against.
%  Because: the grammar sets {A} apart from {M}.
contraindexed(A, M) :- same_sentence(A, M), nominal(A), nominal(M), preposition(M, _), governor(M, I), head_word(A, I).
contraindexed(A, M) :- same_sentence(A, M), possessor(A, I), head_word(M, I).
contraindexed(A, M) :- same_sentence(A, M), conjunct(A), conjunct(M), outermost(A, I), outermost(M, I),
                       governor(A, J), governor(M, J).

%! ruled_out(A, M): binding or nesting rules {A} out for {M}.
%  Not: neither binding nor nesting rules {A} out for {M}.
%  Feature: full.
%  Leans: against.
ruled_out(A, M) :- binding_violation(A, M).
ruled_out(A, M) :- contraindexed(A, M).
ruled_out(A, M) :- overlap(A, M).
ruled_out(A, M) :- candidate(A, M), reflexive(M), not same_sentence(A, M).

%! same_role(A, M): {A} and {M} have the same grammatical role.
%  Feature: full.
%  Leans: for.
%  Because: {A} has the same grammatical role.
same_role(A, M) :- candidate(A, M), role(A, R), role(M, R).

%! same_verb(A, M): {A} and {M} have the same role with the same verb or noun.
%  Example: "Ann bought a hat. Tom bought it."
%  Feature: full.
same_verb(A, M) :- same_role(A, M), governor_lemma(A, Word), governor_lemma(M, Word), Word != "be".

%! same_clause(A, M): {A} and {M} are in the same clause.
%  Feature: full.
same_clause(A, M) :- same_sentence(A, M), clause(A, Verb), clause(M, Verb).

%! awaited(A, M): {M} is in a phrase or clause that leads up to the main subject {A}.
%  Example: "Before she left, Diana locked up."
%  Feature: full.
%  Leans: for.
%  Because: {M} leads up to {A}, the main subject of the sentence.
awaited(A, M) :- looks_forward(A, M), main_subject(A), subject_above(A, M), not clash(A, M),
                 not has_own_owner(M).
awaited(A, M) :- looks_forward(A, M), main_subject(A), local_subject(A, M), possessive(M), not clash(A, M).
has_own_owner(M) :- owner_is_subject(A, M), A < M, nominal(A).

%! binds(A, M): {M} is a reflexive pronoun, and {A} its subject or the phrase that it stresses.
%  Example: "Ann hurt herself" and "Ann herself".
%  Feature: full.
%  Leans: for.
%  Because: {M} is reflexive, and bound by {A}.
binds(A, M) :- bound_by_subject(A, M).
binds(A, M) :- coarguments(A, M), reflexive(M), A < M, not unlike(A, M), not has_binding_subject(M),
               not role(M, apposition), not conjunct(A).
binds(A, M) :- apposition(A, M), reflexive(M), animate(A), not unlike(A, M).
bound_by_subject(A, M) :- local_subject(A, M), reflexive(M), not role(M, apposition), not unlike(A, M).
has_binding_subject(M) :- bound_by_subject(_, M).
unlike(A, M) :- reflexive(M), gender_clash(A, M).
unlike(A, M) :- reflexive(M), number_clash(A, M), not they_for_one(A, M).
unlike(A, M) :- reflexive(M), person_clash(A, M).

%! named_as(A, M): a verb such as "call" or "make" says that {A} is {M}.
%  Example: "they call it the Jake" and "Venice, often called the Floating City".
%  Feature: full.
%  Leans: for.
%  Because: the sentence says that "{A}" is "{M}".
named_as(A, M) :- same_sentence(A, M), role(M, predicate), governor(M, Verb), governor(A, Verb),
                  not governor_lemma(M, "be"), role(A, (object; subject)).
named_as(A, M) :- same_sentence(A, M), role(M, predicate), governor_lemma(M, "call"), governor(M, Verb),
                  D = 2..3, head_word(A, Verb - D), word(Verb - D + 1, ",").

%! owner_is_subject(A, M): {M} is a possessive pronoun that agrees with {A}, the subject of its clause.
%  Example: "Helen lost her keys".
%  Feature: full.
%  Leans: for.
%  Because: {A} is the subject of the clause that holds this possessive.
owner_is_subject(A, M) :- local_subject(A, M), third_person(M), possessive(M), not clash(A, M).

%! earlier_conjunct(A, M): {M} is the possessor in a phrase that is joined to {A}.
%  Example: "Ann and her sister".
%  Feature: full.
%  Leans: for.
%  Because: {A} is joined to the phrase that holds {M}, as in "Ann and her dog".
earlier_conjunct(A, M) :- same_outer_phrase(A, M), conjunct(A), third_person(M), possessive(M), not overlap(A, M).

%! set_apart(A, M): the wording or the grammar plainly shows {A} and {M} to be two things.
%  Example: "the upper valve" and "the lower valve", "a man" and "another man", or the two in "Ann saw her".
set_apart(A, M) :- modifier_clash(A, M), common_noun(A), common_noun(M), not demonstrative(M),
                   not shares_modifier(A, M), sentences_apart(A, M, N), N <= 3.
set_apart(A, M) :- same_head(A, M), numeral_clash(A, M), sentences_apart(A, M, N), N <= 3.
set_apart(A, M) :- same_head(A, M), first_word(M, I), word(I, "another"), same_paragraph(A, M).
set_apart(A, M) :- coarguments(A, M), role(A, subject), role(M, object), third_person(M), not reflexive(M),
                   governor(A, Verb), governor(M, Verb).
set_apart(A, M) :- overlap(A, M), possessor(A, I), head_word(M, I), pronoun(M).

%! announces(A, M): the pronoun {M} fits nothing earlier, and leads up to the main subject {A}.
%  Example: "When they reached the top, the climbers rested."
%  Because: nothing earlier fits, and {M} leads up to {A}, the main subject.
announces(A, M) :- awaited(A, M), not has_fit(M), not pleonastic(M), not number_clash(A, M).

%! commands(A, M): {A} is the subject of the clause that holds {M}, or of the clause on which that depends.
%  Example: "Ann" in "Ann said that she was late", but not in "Ann came and she was late".
commands(A, M) :- local_subject(A, M).
commands(A, M) :- subject_above(A, M), clause_depth(A, Higher), clause_depth(M, Lower), Higher < Lower.

%! fits_own_subject(A, M): {M} fits {A}, the subject of its clause or of the one above.
%  Example: "Tom said he left."
%  Feature: full.
%  Leans: for.
%  Because: {A} is the subject of this clause or the one above.
fits_own_subject(A, M) :- fits(A, M), commands(A, M).

%! same_governor(A, M): {A} and {M} depend on the same verb or noun, other than "be".
%  Example: "I think so" and "I think not".
%  Feature: full.
%  Leans: for.
%  Because: it goes with the same word as "{A}" did.
same_governor(A, M) :- candidate(A, M), governor_lemma(A, Word), governor_lemma(M, Word), Word != "be".

%! one_in_passing(A, M): just one of {A} and {M} is the pronoun of "you know" or "I mean", said in passing.
%  Feature: full.
%  Leans: against.
one_in_passing(A, M) :- candidate(A, M), filler(A), not filler(M).
one_in_passing(A, M) :- candidate(A, M), filler(M), not filler(A).

%! only_modifies(M): {M} only modifies a noun.
%  Example: "Paris" in "the Paris talks".
%  Feature: full.
%  Leans: against.
%  Antecedent: against.
only_modifies(M) :- role(M, modifier).

%! names_place_or_body(M): {M} is the name of a town, a country or an organisation.
%  Such a name keeps one referent through a text, as that of a people, a prize or a product need not.
%  Feature: full.
%  Antecedent: for.
%  Because: "{M}" is the name of one place or body.
names_place_or_body(M) :- entity_type(M, (gpe; org)).
