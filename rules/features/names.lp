% coref-logic rules 1
% How two names compare.

name_pair(A, M) :- candidate(A, M), proper_name(A), proper_name(M).

%! both_names(A, M): {A} and {M} are both names.
%  Feature: full.
both_names(A, M) :- name_pair(A, M).

%! same_name(A, M): {A} and {M} bear the same name, titles and suffixes aside.
%  Example: "Acme Ltd" and "Acme".
%  Feature: full.
%  Leans: for.
same_name(A, M) :- name_pair(A, M), name_text(A, Name), name_text(M, Name), not name_clash(A, M).

%! name_clash(A, M): the given names, surnames, titles or numerals of {A} and {M} show two people.
%  Not: the names of {A} and {M} do not clash.
%  Example: "Mr. Bennet" and "Mrs. Bennet", or "Jane Bennet" and "Lydia Bennet".
%  Feature: full.
%  Leans: against.
name_clash(A, M) :- name_pair(A, M), given_name(A, X), given_name(M, Y), not name_word(A, Y), not name_word(M, X),
                    not initial_only(A), not initial_only(M).
name_clash(A, M) :- name_pair(A, M), surname(A, X), surname(M, Y), not name_word(A, Y), not name_word(M, X).
name_clash(A, M) :- name_pair(A, M), telling_title(A, X), telling_title(M, Y), X != Y.
name_clash(A, M) :- name_pair(A, M), designation(A, X), designation(M, Y), X != Y.
name_clash(A, M) :- name_pair(A, M), title(A, X), courtesy_title(M, Y), X != Y, given_name(M, _), not given_name(A, _).
name_clash(A, M) :- name_pair(A, M), personal_name(A), personal_name(M), gender_clash(A, M).
name_clash(A, M) :- name_pair(A, M), personal_name(A), personal_name(M), number_clash(A, M).

% "Sir Edward Holt" may go on as "Mr Holt", unless the text knows to call him "Sir Edward" or has other Holts.
telling_title(M, Word) :- courtesy_title(M, Word), not title_may_lapse(M).
title_may_lapse(M) :- courtesy_title(M, ("sir"; "dame")), given_name(M, Given), surname(M, Name),
                      not shared_surname(Name), not styled_by(Given).
styled_by(Given) :- courtesy_title(M, ("sir"; "dame")), given_name(M, Given), not surname(M, _).

new_name_word(A, M) :- name_pair(A, M), name_word(M, Word), not name_word(A, Word).
lost_name_word(A, M) :- name_pair(A, M), name_word(A, Word), not name_word(M, Word).

%! shortens_name(A, M): {M} is a shorter form of the name {A}.
%  Example: "Daniel Brook" and "Daniel".
%  Feature: full.
%  Leans: for.
%  Because: it is a shorter form of the name "{A}".
shortens_name(A, M) :- lost_name_word(A, M), not new_name_word(A, M), not name_clash(A, M), not overlap(A, M).

%! lengthens_name(A, M): {M} is a longer form of the name {A}.
%  Feature: full.
%  Leans: for.
%  Because: it is a longer form of the name "{A}".
lengthens_name(A, M) :- new_name_word(A, M), not lost_name_word(A, M), not name_clash(A, M), not overlap(A, M).

%! same_person_name(A, M): {A} and {M} are forms of one person's name.
%  Example: "Bent Simpson" and "Mr. Simpson".
%  Feature: full.
%  Leans: for.
same_person_name(A, M) :- shares_name_word(A, M), category(A, person), category(M, person), not name_clash(A, M),
                          not overlap(A, M).
shares_name_word(A, M) :- name_pair(A, M), name_word(M, Word), name_word(A, Word).

%! abbreviates(A, M): one of {A} and {M} is the acronym of the other.
%  Example: "International Business Machines Corp." and "IBM".
%  Feature: full.
%  Leans: for.
%  Because: one name is the acronym of the other.
abbreviates(A, M) :- name_pair(A, M), initials(A, Letters), acronym(M, Letters).
abbreviates(A, M) :- name_pair(A, M), acronym(A, Letters), initials(M, Letters).

%! alias(A, M): {A} and {M} are forms of the same name.
%  Feature: full.
%  Leans: for.
alias(A, M) :- same_name(A, M).
alias(A, M) :- same_person_name(A, M).
alias(A, M) :- abbreviates(A, M).
alias(A, M) :- shortens_name(A, M), category(A, organization), not site(M), not common_start(A, M).
common_start(A, M) :- shortens_name(A, M), head(A, Word), head(M, Word).
alias(A, M) :- name_pair(A, M), standard_name(A, Name), standard_name(M, Name).

%! name_fragment(M): {M} stands before another name, and is used nowhere by itself.
%  Example: "Fort" in "Fort Lee".
%  Feature: full, mentions.
%  Leans: against.
name_fragment(M) :- role(M, modifier), last_word(M, I), tag(I + 1, "nnp"), name_text(M, Name), not used_alone(Name).
used_alone(Name) :- name_text(M, Name), not role(M, modifier).

%! has_alias(M): an earlier name is a form of {M}.
%  Not: no earlier name is a form of {M}.
%  Feature: full.
%  Leans: for.
has_alias(M) :- alias(_, M).

%! family_surname(M): {M} is a bare surname that several people in the document share.
%  Feature: full.
family_surname(M) :- name_text(M, Name), not courtesy_title(M, _), shared_surname(Name).
bearer_of(Surname, Given) :- surname(M, Surname), given_name(M, Given), not initial_only(M).
borne(Surname) :- bearer_of(Surname, _).
shared_surname(Surname) :- borne(Surname), 1 < #count { Given : bearer_of(Surname, Given) }.

%! defines_term(A, M): {M} is a term that brackets define as {A}.
%  Example: `Acme Holdings Ltd (the "Company")`.
%  Feature: full.
%  Leans: for.
defines_term(A, M) :- candidate(A, M), term_for(M, A).

% Several phrases may end at the bracket. The term is for the one that it echoes, else for a party, else for the largest.
before_term(Term, A) :- defined_after(Term, I), sentence(Term, S), sentence(A, S), nominal(A), not variant(A),
                        head_word(A, Head), Head <= I, last_word(A, Last), I <= Last, not role(A, modifier),
                        not defined_earlier(Term, A).
defined_earlier(Term, A) :- defined_after(Term, I), sentence(Term, S), sentence(A, S), not coordination(A),
                            head_word(A, Head), sentence(Other, S), defined_after(Other, J), Head <= J, J < I.
aptness(Term, A, 3) :- before_term(Term, A), initials(A, Letters), acronym(Term, Letters), not coordination(A).
aptness(Term, A, 3) :- before_term(Term, A), lemma(A, Word), lemma(Term, Word), not coordination(A).
aptness(Term, A, 2) :- before_term(Term, A), party_word(Term), proper_name(A), agent(A).
aptness(Term, A, 2) :- before_term(Term, A), coordination(A), number(Term, plural).
aptness(Term, A, 1) :- before_term(Term, A), not coordination(A), not acronym(Term, _).
aptness(Term, A, 0) :- before_term(Term, A), not coordination(A), head_word(A, I), defined_after(Term, I).
party_word(Term) :- defined_after(Term, _), may_be_person(Term).
party_word(Term) :- defined_after(Term, _), collective(Term).
best_aptness(Term, Best) :- aptness(Term, _, _), Best = #max { N : aptness(Term, _, N) }.
defined_phrase(Term, First) :- best_aptness(Term, Best), First = #min { A : aptness(Term, A, Best) }.
term_for(Term, A) :- defined_phrase(Term, A).
term_for(Term, A) :- defined_phrase(Term, Usual), variant_of(A, Usual).

%! invokes_term(A, M): {M} is a term that brackets have defined as {A}.
%  Example: "the Company", anywhere after `Acme Holdings Ltd (the "Company")`.
%  Because: the text has defined this term as "{A}".
invokes_term(A, M) :- candidate(A, M), term_defined_as(M, A).
definition(Text, Term, A) :- term_for(Term, A), core_text(Term, Text), mention(A).
defined_at(Text, Term) :- definition(Text, Term, _).
first_definition(Text, First) :- defined_at(Text, _), First = #min { Term : defined_at(Text, Term) }.
stands_for(Text, Term, Whole) :- first_definition(Text, Term), Whole = #min { A : definition(Text, Term, A) }.
term_defined_as(M, A) :- core_text(M, Text), stands_for(Text, Term, A), M > Term, capitalised(M),
                         not defined_after(M, _), not role(M, modifier), not embedded_in_definition(M).
embedded_in_definition(M) :- defined_after(Term, _), head_word(Term, I), head_word(M, I).

% A name is told from others by its title too, so "Mr. Bennet" and "Mrs. Bennet" are two.
full_form(M, Title, Name) :- name_form(M, Title, Name), not role(M, modifier), not inside_name(M),
                             not names_whole(M, _), not determiner(M, a).
full_form(Whole, Title, Name) :- name_form(M, Title, Name), names_whole(M, Whole).

% In "her brother Daniel", the whole phrase bears the name.
names_whole(M, Whole) :- proper_name(M), role(M, apposition), not conjunct(M), governor(M, I), head_word(Whole, I),
                         mention(Whole), common_noun(Whole), category(Whole, person), number(Whole, singular),
                         head_word(M, J), last_word(Whole, Last), J <= Last.
name_form(M, Title, Name) :- name_text(M, Name), courtesy_title(M, Title), category(M, person).
name_form(M, "mr", Name) :- mans_surname(M), name_text(M, Name).
name_form(M, "", Name) :- name_text(M, Name), not courtesy_title(M, _), category(M, person), number(M, singular),
                          not family_surname(M), not mans_surname(M).
first_with_form(Title, Name, Mark, First) :- form(Title, Name, Mark), First = #min { M : has_form(M, Title, Name, Mark) }.
has_form(M, Title, Name, Mark) :- full_form(M, Title, Name), mention(M), designation(M, Mark).
has_form(M, Title, Name, "") :- full_form(M, Title, Name), mention(M), not designation(M, _).
form(Title, Name, Mark) :- has_form(_, Title, Name, Mark).
name_first_used(M, A) :- has_form(M, Title, Name, Mark), first_with_form(Title, Name, Mark, A), A < M.

%! repeats_personal_name(A, M): {M} repeats a person's name, title and all, that was first used at {A}.
%  Because: it is the same name.
repeats_personal_name(A, M) :- candidate(A, M), name_first_used(M, A), not overlap(A, M).

%! family_name(M, Word): {M} names someone of the family {Word}.
%  Its surname, or the one that its given name has elsewhere in the document, or else that given name.
family_name(M, Word) :- surname(M, Word), not by_name(M).
family_name(M, Word) :- given_only(M, Given), bearer_of(Word, Given), not several_families(Given).
family_name(M, Given) :- given_only(M, Given), not bearer_of(_, Given).
given_only(M, Given) :- given_name(M, Given), not surname(M, _), not by_name(M).
several_families(Given) :- bearer_of(One, Given), bearer_of(Other, Given), One != Other.

%! family_title(M, Word): within its family, {M} is told apart by the title {Word}.
%  Its own title; or none, for a given name in a family of several that the document never gives a title.
family_title(M, Word) :- telling_title(M, Word).
family_title(M, Word) :- given_only(M, Given), not courtesy_title(M, _), titled(Given, Word), not retitled(Given).
family_title(M, "") :- given_only(M, Given), not titled(Given, _), family_name(M, Family), shared_surname(Family).
titled(Given, Word) :- given_name(M, Given), telling_title(M, Word).
retitled(Given) :- titled(Given, One), titled(Given, Other), One != Other.

%! telling_word(A, M): the names {A} and {M} are alike but for a word in each that the other lacks.
%  Example: "the University of Leeds" and "the University of Toronto".
%  Feature: full.
%  Leans: against.
telling_word(A, M) :- name_pair(A, M), name_detail(A, X), not name_detail(M, X), name_detail(M, Y),
                      not name_detail(A, Y), name_detail(A, Word), name_detail(M, Word), not alias(A, M).
name_detail(M, Word) :- name_word(M, Word).
name_detail(M, Word) :- proper_name(M), tail(M, of), proper_modifier(M, Word), not personal_name(M).

%! known_as(A, M): the text says that {M} is another name for {A}.
%  Example: "Edith Lane, known as Dodo" and "her full name was Rita Thorne".
%  Feature: full.
%  Leans: for.
%  Because: the text gives it as another name for {A}.
known_as(A, M) :- candidate(A, M), other_name(M, A), category(A, person), not speech_pronoun(A).
known_as(A, M) :- candidate(A, M), by_name(M), name_text(M, Word), by_name_of(Word, A), A < M.
naming(M, Verb) :- proper_name(M), preposition(M, "as"), governor_lemma(M, ("know"; "refer")), governor(M, Verb).
naming(M, Verb) :- proper_name(M), role(M, (predicate; object)), governor(M, Verb), tag(Verb, "vbn"),
                   governor_lemma(M, ("nickname"; "dub"; "rename"; "style")).
other_name(M, A) :- naming(M, Verb), clause(M, Verb), clause_subject(M, I), subject_at(A, I), A < M.
other_name(M, A) :- proper_name(M), role(M, predicate), clause_subject(M, I), head_word(X, I), lemma(X, "name"),
                    possessor(X, J), head_word(A, J), A < M.

%! by_name(M): {M} is a one-word name that the document gives to someone beside their own.
%  Example: "Dodo" after "Edith Lane, known as Dodo", and "Buzz" after `Robert "Buzz" Keller`.
by_name(M) :- name_text(M, Word), by_name_of(Word, _), not title(M, _).
by_name_of(Word, A) :- other_name(M, A), name_text(M, Word), name_word(M, Word), proper_name(A), not name_word(A, Word).
by_name_of(Word, A) :- personal_name(A), head_word(A, I), word(I - 1, "\""), word(I - 2, Word), word(I - 3, "\"").

%! part_of_name(M): {M} is only a piece of a longer name.
%  Example: "Lee" in "Fort Lee Park".
%  Feature: full.
%  Leans: against.
%  Antecedent: against.
part_of_name(M) :- inside_name(M).
part_of_name(M) :- proper_name(M), not possessive(M), last_word(M, I), tag(I + 1, "nnp").
part_of_name(M) :- proper_name(M), first_word(M, I), tag(I - 1, "nnp"), tag(I, "nnp"), not role(M, apposition),
                   not role(M, subject).

%! repeats_name(A, M): {A} is the latest whole name of which the whole name {M} is a form.
%  Feature: full.
%  Leans: for.
%  Because: it is a form of the same name.
repeats_name(A, M) :- has_whole_alias(M), A = #max { X : whole_alias(X, M) }.
whole_alias(A, M) :- alias(A, M), not part_of_name(A), not part_of_name(M), not overlap(A, M).
has_whole_alias(M) :- whole_alias(_, M).

%! short_title(A, M): {M} is "the" with the last word or words of the name {A}.
%  Example: "the National Mining Council" and "the Council".
%  Feature: full.
%  Leans: for.
%  Because: it is short for "{A}".
short_title(A, M) :- shortens_name(A, M), determiner(M, (the; demonstrative)), same_head(A, M), not tail(M, of).

%! same_designation(A, M): {A} and {M} have the same noun or name, and the same number, letter or region after it.
%  Example: "room 204" and "Room 204".
same_designation(A, M) :- same_lemma(A, M), designation(A, Text), designation(M, Text), not overlap(A, M).

% --- A name, and the noun for its kind

%! known_kind(M, Word): the text or the list of places says that the thing named {M} is a {Word}.
%  Example: "film" after "Night Ferry is a 1994 film", "city" for "Leeds", and "company" for "Acme Ltd".
known_kind(M, Word) :- whole_name(M), name_text(M, Name), kind_of(Name, Word).
whole_name(M) :- proper_name(M), mention(M), not role(M, modifier), not inside_name(M), not role(M, predicate),
                 not role(M, apposition).
kind_of(Name, Word) :- classed_as(M, X), name_text(M, Name), lemma(X, Word).
kind_of(Name, Word) :- classed_as(M, X), name_text(M, Name), broader(X, Word), everyday_kind(Word).
kind_of(Name, Word) :- classed_as(M, X), name_text(M, Name), lemma(X, Narrow), goes_on_as(Narrow, Word).
kind_of(Name, Word) :- place_kind(M, Word), name_text(M, Name).
kind_of(Name, Word) :- entity_type(M, Type), Type != org, usual_kind(Type, Word), name_text(M, Name),
                       not place_kind(M, _), not has_stated_kind(Name).
kind_of(Name, Word) :- category(M, organization), name_text(M, Name), not noun_class(M, collective),
                       usual_kind(org, Word).
kind_of(Name, ("company"; "firm")) :- classed_as(M, X), name_text(M, Name), broader(X, ("business"; "merchant")).
usual_kind(gpe, ("city"; "town"; "village")).
usual_kind(org, ("company"; "firm"; "organisation"; "organization")).
usual_kind(fac, ("building"; "site")).
usual_kind(event, ("conflict"; "event"; "tournament")).
usual_kind(work_of_art, ("album"; "book"; "film"; "movie"; "novel"; "play"; "series"; "show"; "song")).
usual_kind(law, ("act"; "bill"; "law"; "statute"; "treaty")).
% What WordNet does not say, or says of another sense.
goes_on_as(("biopic"; "comedy"; "drama"; "romance"; "thriller"; "western"), ("film"; "movie")).
goes_on_as(("sitcom"; "miniseries"; "programme"; "series"; "show"), ("programme"; "series"; "show")).
goes_on_as(("anthology"; "biography"; "memoir"; "novel"; "novella"), "book").
goes_on_as(("capital"; "commune"; "municipality"; "port"; "resort"; "settlement"), ("city"; "town")).
goes_on_as(("band"; "duo"; "quartet"; "trio"), ("band"; "group")).
goes_on_as(("club"; "team"), ("club"; "side"; "team")).
everyday_kind("book"; "building"; "city"; "country"; "film"; "game"; "group"; "movie"; "organisation"; "organization";
              "school"; "ship"; "show"; "song"; "team"; "work").
has_stated_kind(Name) :- classed_as(M, _), name_text(M, Name).

% "Leeds is a city", "Leeds, a city" and "the city of Leeds".
classed_as(M, X) :- linked_by_be(M, X), not animate(X).
classed_as(M, X) :- described_as(M, X), not animate(X), not personal_name(M), not conjunct(M), not conjunct(X),
                    not plain_aside(X).
plain_aside(X) :- role(X, apposition), determiner(X, the), length(X, 2).
classed_as(M, X) :- proper_name(M), site(M), preposition(M, "of"), governor(M, I), head_word(X, I), determiner(X, the),
                    lemma(X, ("city"; "county"; "island"; "province"; "republic"; "state"; "town"; "village")).
linked_by_be(M, X) :- proper_name(M), role(M, subject), governor_lemma(M, "be"), governor(M, Verb), governor(X, Verb),
                      role(X, predicate), common_noun(X), not noun_class(X, vague), not clause_mood(M, negative).

%! called_by_kind(A, M): {M} is just "the" and the noun for what {A} is; {A} was named last or is the text's subject.
%  Example: "Leeds" and "the city".
%  Because: "{M}" says what {A} is, and no other such has come up since.
%  Feature: full.
%  Leans: for.
called_by_kind(A, M) :- meant_by_kind(M, A), candidate(A, M), not ruled_out(A, M), not other_of_kind(M).
meant_by_kind(M, A) :- last_of_kind(M, A), not yields_to_subject(M).
meant_by_kind(M, A) :- subject_of_kind(M, A), not last_of_kind(M, _).
meant_by_kind(M, A) :- subject_of_kind(M, A), yields_to_subject(M).
usual_candidate(A, M) :- subject_of_kind(M, A).

bare_definite(M) :- common_noun(M), determiner(M, the), number(M, singular), not modified(M), not has_tail(M),
                    not predicative(M), not role(M, modifier), not coordination(M).
near_of_kind(A, M) :- bare_definite(M), sentences_apart(A, M, N), N <= 2, A < M, lemma(M, Word), known_kind(A, Word).
last_of_kind(M, Last) :- near_of_kind(_, M), Last = #max { A : near_of_kind(A, M) }.
% One that is only named in passing does not take the place of the text's subject.
yields_to_subject(M) :- subject_of_kind(M, _), last_of_kind(M, A), not central(A).

subject_of_kind(M, Last) :- subject_for(M, Name), Last = #max { A : subject_use(Name, A), A < M }.
subject_for(M, Name) :- bare_definite(M), lemma(M, Word), first_subject_of_kind(Word, First), First < M,
                        name_text(First, Name).
subject_use(Name, A) :- first_subject_of_kind(_, First), name_text(First, Name), name_text(A, Name), whole_name(A).
first_subject_of_kind(Word, First) :- subject_kind(_, Word), First = #min { A : subject_kind(A, Word) }.
subject_kind(A, Word) :- subject_of_text(A), known_kind(A, Word).
subject_of_text(A) :- sentence(A, N), N <= 2, role(A, (subject; fragment)), clause_depth(A, 0), not conjunct(A).
subject_of_text(A) :- main_name(A).

other_of_kind(M) :- bare_definite(M), same_lemma(X, M), sentences_apart(X, M, N), N <= 3, X < M, common_noun(X),
                    not number(X, plural), not bare_definite(X), not classed_as(_, X), not predicative(X),
                    not role(X, modifier).
