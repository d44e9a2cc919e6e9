% coref-logic rules 1
% Which names are one entity's, and what keeps namesakes apart. The points are set by hand. A pair fits if its points
% add up to more than zero, and joining.lp says what follows.

% --- Any name

% One name is one entity's, unless something tells its bearers apart.
vote(same_name, 40, A, M) :- same_name(A, M), not bare_name(M).

% Names that one document uses for one entity are that entity's elsewhere too.
vote(also_called, 20, A, M) :- other_name(A, M), not bare_name(M), not known_word(M), not drops_place(A, M).

% A long name survives a slip of the pen.
vote(spelling_slip, 20, A, M) :- misspelt(A, M), not both_common(A, M).

% What stands beside a name says which of its bearers is meant.
vote(same_description, 12, A, M) :- same_description(A, M), fits_name(A, M).
vote(same_office, 12, A, M) :- same_office(A, M), fits_name(A, M).

% --- People

% A middle name is often left out.
vote(same_given_name_and_surname, 35, A, M) :- same_ends(A, M), not same_name(A, M), not initialled(A, M).

% A nickname stands for the given name.
vote(nickname, 25, A, M) :- nicknamed(A, M).

% An initial stands for the given name.
vote(initial_and_surname, 35, A, M) :- initialled(A, M), not same_name(A, M).

% A person goes by their surname.
vote(surname, 20, A, M) :- ends(A, M), person(A), may_be_surname(M), not mere_title(A, M).

% People with only one name are the same if nobody else has it.
vote(same_bare_name, 20, A, M) :- same_name(A, M), bare_name(M).

% A common given name seldom says who is meant outside its own document, but a rare one does.
vote(common_given_name, -5, A, M) :- starts(A, M), person(A), bare_name(M), not rare_name(M).
vote(rare_given_name, 15, A, M) :- starts(A, M), person(A), bare_name(M), rare_name(M).

% --- Bodies, places and things

% An acronym stands for the name that it spells.
vote(acronym, 20, A, M) :- abbreviates(A, M), not person(A).

% Among many names, a few letters spell one of them by chance.
vote(chance_initials, -20, A, M) :- abbreviates(A, M), documents(A, 1), acronym(M, N), many_of_length(N),
                                    not known_place(A).

% A state's name is often cut short.
vote(clipped_name, 20, A, M) :- clips(A, M).

% A name is often used without its last word for the kind of thing.
vote(without_its_kind, 20, A, M) :- drops_tail(A, M), not person(A), not generic(M), not known_place(M).

% A body is often named without its town or country.
vote(without_its_place, 15, A, M) :- drops_place(A, M), not generic(M), not known_place(M).

% A name of its own stays the same behind a maker, a year or a class, as in "the Toyota Camry".
vote(without_its_start, 15, A, M) :- ends(A, M), distinctive(M), not person(A), not drops_place(A, M), not acronym(M, _).

% A well-known name is not short for a rare one.
vote(known_by_itself, -25, A, M) :- far_commoner(A, M), not person(A), not same_name(A, M), not other_name(A, M),
                                    not misspelt(A, M), not abbreviates(A, M).

% --- Constraints. No entity holds two values of a trait.

% A person is no place, body or thing.
trait(person_or_not, M, person, yes) :- bare_name(M).
trait(person_or_not, M, person, yes) :- person(M), title(M, _, _).
trait(person_or_not, M, person, yes) :- person(M), gender(M, _).
trait(person_or_not, M, person, no) :- type(M, (organization; place; building; artifact; event; communication)).

% A place is not the body that has its one-word name.
trait(place_or_body, M, type, T) :- one_word(M), main_type(M, T), T != person, not acronym(M, _).

% Nobody has two genders.
trait(one_gender, M, gender, G) :- gender(M, G).

% A numeral or a generation tells two of one name apart.
trait(one_generation, M, generation, Text) :- generation(M, Text).

% Other middle initials are another person's.
trait(one_middle_name, M, middle_initials, Text) :- middle_initials(M, Text).

% Namesakes in two towns, two states or two countries are two.
trait(one_place, M, Word, Text) :- located(M, Word, Text).

% Namesakes in unrelated lines of work are two.
trait(one_occupation, M, occupation, Work) :- occupation(M, Work).

% People whom one document keeps apart stay apart.
trait(apart_in_a_document, M, Id, N) :- twin(M, Id, N).

% Nobody has two given names.
veto(given_names_differ, A, M) :- other_given_name(A, M), not nicknamed(A, M), not initialled(A, M),
                                  not misspelt(A, M), not ends(A, M), not same_name(A, M).

% --- The table of entities and the corrections

% A row holds each name that it alone lists.
must_link(listed_in_the_table, A, M) :- listed(A, M).

% A row keeps the entity that its id was made for.
must_link(keeps_its_id, A, M) :- own_id(M, Id), row(A, Id), not listed(_, M).

% Two rows are two entities.
trait(one_row, M, row, Id) :- row(M, Id).

%! listed(A, M): the row {A} lists the name of {M}.
listed(A, M) :- spelt_as_row(A, M), not namesake(A, M).
spelt_as_row(A, M) :- row_alias(A, Text), written(M, Text), not row(M, _).

% But "Washington" in a person's row is not the city, nor is a row "in Maine" the Portland in Oregon.
namesake(A, M) :- spelt_as_row(A, M), one_word(M), main_type(A, T), main_type(M, Other), T != Other.
namesake(A, M) :- spelt_as_row(A, M), located(A, Word, Text), located(M, Word, Other), Text != Other.
namesake(A, M) :- spelt_as_row(A, M), written(A, Text), written(M, Text), occupation(A, Work), occupation(M, Other),
                  Work != Other.
namesake(A, M) :- spelt_as_row(A, M), twin(M, Id, N), twin(X, Id, K), N != K, spelt_as_row(A, X).
