% coref-logic rules 1
% The features of Soon, Ng and Lim (1999) and Ng and Cardie (2002) that the other files do not already give.
% docs/papers.md maps each feature of both papers to its predicates.

%! starts_with_the(M): {M} starts with "the".
%  Not: {M} does not start with "the".
starts_with_the(M) :- first_word(M, I), word(I, "the").

%! same_pronoun_string(A, M): {A} and {M} are the same pronoun, in the same form.
%  Not: {A} and {M} are not the same form of one pronoun.
same_pronoun_string(A, M) :- same_string(A, M), personal_pronoun(A), personal_pronoun(M).

%! same_name_string(A, M): {A} and {M} are names in the same words.
%  Not: {A} and {M} are not the same name.
same_name_string(A, M) :- same_string(A, M), both_names(A, M).

%! same_noun_string(A, M): {A} and {M} are no pronouns, and are the same words but for articles.
%  Not: {A} and {M} are not the same noun phrase.
same_noun_string(A, M) :- same_string(A, M), nominal(A), nominal(M).

%! one_name(A, M): just one of {A} and {M} is a name.
one_name(A, M) :- candidate(A, M), proper_name(A), not proper_name(M).
one_name(A, M) :- candidate(A, M), proper_name(M), not proper_name(A).

%! no_names(A, M): neither {A} nor {M} is a name.
no_names(A, M) :- candidate(A, M), not proper_name(A), not proper_name(M).

%! number_unknown(A, M): the number of {A} or {M} is unknown.
number_unknown(A, M) :- candidate(A, M), not numbers_agree(A, M), not number_clash(A, M).

%! gender_unknown(A, M): the gender of {A} or {M} is unknown.
gender_unknown(A, M) :- candidate(A, M), not genders_agree(A, M), not gender_clash(A, M).

%! same_animacy(A, M): {A} and {M} are both animate or both not.
%  "They" goes with either.
%  Not: one of {A} and {M} is animate and the other is not.
same_animacy(A, M) :- candidate(A, M), animate(A), animate(M).
same_animacy(A, M) :- candidate(A, M), not animate(A), not animate(M).
same_animacy(A, M) :- candidate(A, M), family(A, they).
same_animacy(A, M) :- candidate(A, M), family(M, they).

% --- Semantic classes, in Soon et al.'s hierarchy.

subclass((female; male), person).
subclass((organization; location; date; time; money; percent), object).
class_covers(C, C) :- subclass(C, _).
class_covers(C, C) :- subclass(_, C).
class_covers(C, D) :- subclass(C, D).
class_covers(C, D) :- subclass(D, C).

%! same_class(A, M): {A} and {M} have the same semantic class, or one's is the parent of the other's.
%  Example: "the chairman" and "Mr. Lim".
same_class(A, M) :- candidate(A, M), semantic_class(A, C), semantic_class(M, D), class_covers(C, D).

%! class_clash(A, M): {A} and {M} have different semantic classes.
%  Example: "IBM" and "Mr. Lim".
class_clash(A, M) :- candidate(A, M), semantic_class(A, _), semantic_class(M, _), not same_class(A, M).

%! class_unknown(A, M): the semantic class of {A} or {M} is unknown.
class_unknown(A, M) :- candidate(A, M), not same_class(A, M), not class_clash(A, M).

%! classes_agree(A, M): {A} and {M} agree in semantic class or, where one has none, have the same head.
classes_agree(A, M) :- same_class(A, M).
classes_agree(A, M) :- class_unknown(A, M), head(A, Word), head(M, Word).

%! classes_undecided(A, M): the semantic class of {A} or {M} is unknown, and their heads differ.
classes_undecided(A, M) :- class_unknown(A, M), not classes_agree(A, M).

% --- Ng and Cardie's constraints.

%! syntax_violation(A, M): binding, contraindexing or nesting keeps {A} and {M} apart.
%  Not: no binding, contraindexing or nesting keeps {A} and {M} apart.
syntax_violation(A, M) :- binding_violation(A, M).
syntax_violation(A, M) :- contraindexed(A, M).
syntax_violation(A, M) :- same_outer_phrase(A, M).

%! new_indefinite(A, M): {M} starts with "a" or "an", and is not in apposition to {A}.
%  Not: {M} is not indefinite, or is in apposition to {A}.
new_indefinite(A, M) :- candidate(A, M), determiner(M, a), not apposition(A, M).

%! noun_after_pronoun(A, M): {A} is a pronoun and {M} is not.
%  Not: {M} is a pronoun if {A} is.
noun_after_pronoun(A, M) :- candidate(A, M), personal_pronoun(A), not personal_pronoun(M).

%! has_title(A, M): {A} or {M} is a bare title.
%  Not: neither {A} nor {M} is a bare title.
has_title(A, M) :- candidate(A, M), is_title(A).
has_title(A, M) :- candidate(A, M), is_title(M).

%! naive_antecedent(A, M): a naive resolver takes {A} for the antecedent of the pronoun {M}.
%  It takes the nearest earlier mention that agrees in number, gender, animacy and person and breaks no
%  constraint of binding or nesting.
%  Not: a naive resolver of pronouns does not take {A} for {M}.
naive_antecedent(A, M) :- naively_resolved(M), A = #max { X : naive_option(X, M) }.
naive_option(A, M) :- candidate(A, M), personal_pronoun(M), A < M, not clash(A, M), not ruled_out(A, M).
naively_resolved(M) :- naive_option(_, M).

%! within_own_phrase(A, M): {M} is nested in a noun phrase that also holds {A}.
%  Soon et al. (section 2.5) never take such an antecedent.
%  Not: {A} lies outside any noun phrase that {M} is nested in.
%  Example: "his daughter" and "his" in "his daughter's eyes".
within_own_phrase(A, M) :- same_outer_phrase(A, M), embedded(M).
within_own_phrase(A, M) :- same_outer_phrase(A, M), conjunct(M).
within_own_phrase(A, M) :- overlap(A, M).
