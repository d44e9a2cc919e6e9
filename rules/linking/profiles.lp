% coref-logic rules 1
% What Python says of a collection, for `coref-logic link`. These files are a program of their own.
%
% A and M are profiles: all the entities, in whatever documents, that have one fullest name and agree in type, gender,
% place and line of work. A row of the table of entities is a profile too. Fuller names have lower numbers.

% --- Names

%! written(M, Text): {M} is written {Text}.
%  With titles and suffixes, but no article, stop or accent.
#defined written/2.

%! name_text(M, Text): {M} bears the name {Text}.
%  Without titles, suffixes and small words.
#defined name_text/2.

%! letters(M, Text): the name of {M} has the letters {Text}.
%  Without spaces and hyphens. A place with several names has those of its standard one.
#defined letters/2.

%! also_called(M, Text, N): {N} documents also call {M} {Text}.
#defined also_called/3.

%! name_length(M, N): the name of {M} has {N} words.
#defined name_length/2.

%! first_word(M, Word): the name of {M} starts with {Word}.
#defined first_word/2.

%! last_word(M, Word): the name of {M} ends in {Word}.
#defined last_word/2.

%! name_parts(M, Key, Text): the name of {M} is {Key} and then {Text}.
%  Several: one for each place where it can be cut.
#defined name_parts/3.

%! beside_place(M, Text): the name of {M} is {Text} beside a well-known place, or after a number.
#defined beside_place/2.

%! name_around(M, Word, Text): the name of {M} is {Text} around {Word}.
%  Only for words that have a near spelling, or that sound like another.
#defined name_around/3.

%! title(M, Word, Kind): {M} has the title {Word}.
%  Values: Kind = courtesy, office, kin.
#defined title/3.

%! initial(M, Text): the given name of {M} starts with {Text}.
#defined initial/2.

%! middle_initials(M, Text): {M} has the middle initials {Text}.
#defined middle_initials/2.

%! generation(M, Text): {M} has {Text} after the name.
%  Example: "jr" and "viii".
#defined generation/2.

%! definite(M): {M} is used with "the".
#defined definite/1.

%! acronym(M, N): {M} is {N} capitals.
#defined acronym/2.

%! initials(M, Text): the words of {M} start with the letters {Text}.
%  Several: with and without its small words.
#defined initials/2.

%! starts_with_initials(M, Key, Text): the name of {M} is words with the initials {Key}, and then {Text}.
#defined starts_with_initials/3.

%! clipped_from(M, Text): {M} ends in a full stop, and is the start of the state {Text}.
%  Several: "Miss." starts two.
#defined clipped_from/2.

%! known_place(M): {M} is the name of a well-known place.
#defined known_place/1.

%! namesakes_before(M, N): {N} profiles of the same name come before {M}.
#defined namesakes_before/2.

% --- What the documents say

%! type(M, Type): {M} has the type `{Type}`.
#defined type/2.

%! gender(M, Gender): {M} is {Gender}.
#defined gender/2.

%! located(M, Word, Text): {M} is of the {Word} {Text}.
%  Example: "state" and "maine" for "Portland, Maine"; "city" and "leeds" for "Ann Lee, of Leeds".
#defined located/3.

%! occupation(M, Work): {M} works in {Work}.
%  By the nouns beside the name, and `occupations` in data/word_classes.toml.
#defined occupation/2.

%! described_as(M, Word): {Word} stands beside the name of {M}.
%  Several: "surgeon" and "emory" for "Emory surgeon Sanjay Gupta".
#defined described_as/2.

%! documents(M, N): {M} is in {N} documents.
#defined documents/2.

%! twin(M, Id, N): {M} is number {N} of the people of much the same name whom one document keeps apart.
#defined twin/3.

% --- Words

%! nickname_of(Word, Text): {Word} can be short for {Text}.
#defined nickname_of/2.

%! listed_given_name(Word): {Word} is a given name.
#defined listed_given_name/1.

%! near_spelling(Word, Text): {Word} and {Text} are one slip apart.
%  A letter is added, lost or changed, or two are swapped, after the first letter of six or more.
#defined near_spelling/2.

%! sounds_like(Word, Text): {Word} and {Text} differ only by doubled letters or a last "e".
#defined sounds_like/2.

%! noun_category(Word, Category): {Word} is also a noun in the category `{Category}`.
#defined noun_category/2.

%! plural_noun(Word): {Word} is the plural of a noun.
#defined plural_noun/1.

%! title_word(Word): {Word} is a title, or a word for a relative.
#defined title_word/1.

%! kind_noun(Word): {Word} is a kind of body or place.
#defined kind_noun/1.

%! name_tail(Word): names are often used without a last {Word}.
#defined name_tail/1.

% --- What the user says

%! row(M, Id): {M} is the row {Id} of the table.
#defined row/2.

%! row_alias(M, Text): the row {M} has the name or alias {Text}, and no other row has.
#defined row_alias/2.

%! own_id(M, Id): the id {Id} was made for {M}.
%  Or for the entity that it would be in without the table, if that row lists its name.
#defined own_id/2.

% said_same(N, Side, M), said_different(N, Side, M): the first or second phrase of correction N names M.
#defined said_same/3.
#defined said_different/3.

% asked(A, M): `explain` asks about the pair, whether or not it is a candidate.
#defined asked/2.
