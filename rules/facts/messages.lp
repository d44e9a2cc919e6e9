% coref-logic rules 1
% The facts that Python supplies about chats, meetings, mail and letters. T and U are messages.

%! message(T, Written): message {T} is by {Written}.
%  One speaker's turn, e-mail or letter. Messages are numbered from 1 in the order of the text. Where the layout
%  names nobody, the speaker is in round brackets: "(quoted)".
#defined message/2.

%! in_message(M, T): {M} is among the words of message {T}.
#defined in_message/2.

%! message_label(X, T, Place): {X} is the `{Place}` label of message {T}.
%  Values: Place = from, to, cc, greeting, signature.
#defined message_label/3.

%! quoted_in(T, U): message {T} is quoted or forwarded in message {U}.
#defined quoted_in/2.

%! forwarded(T): message {T} is passed on, and not answered.
#defined forwarded/1.

%! letter(T): message {T} is a letter or a diary in a book.
#defined letter/1.

%! calls_hearer(M): by {M}, its message calls somebody.
%  Example: "Ann" in "thanks Ann", in "Ann, is it ready?" and in "@ann can you look".
#defined calls_hearer/1.

%! in_question(M): {M} is in a message, in a sentence that asks something.
#defined in_question/1.

% --- Names, as a conversation writes them

%! written_name(M, Written): {M} is a label, or a name in a message, that is spelt {Written}.
%  A label has its given name first.
#defined written_name/2.

%! has_address(Written, Text): the name {Written} stands beside the e-mail address {Text}.
#defined has_address/2.

%! stand_in_name(Written): {Written} is a role, a handle or an address, and says little of its bearer's name.
%  Example: "Speaker 1", "mika_92" and "ann@example.org".
#defined stand_in_name/1.

%! name_key(Written, Word): the letters of the name {Written}, without titles or a domain, spell {Word}.
%  Example: "annlee" for "Dr. Ann Lee" and for "ann.lee@example.org".
#defined name_key/2.

%! name_form(Written, Word): the name {Written} can be shortened to {Word}.
%  Example: "ann", "lee", "annlee", "alee" and "annl" for "Ann Lee".
#defined name_form/2.
