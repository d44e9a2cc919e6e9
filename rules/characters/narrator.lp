% coref-logic rules 1
% The "I" outside quotations, and the name that goes with it.

% A book has one narrator.
% Must link: [I] came in. "Sit down," said Oscar. CHAPTER II. Rain fell on [my] hat.
must_link(one_narrator, First, M) :- first_narrating(First), narrating(M), M != First.

% The narrator is the character whom others call by name when they talk with "I", and whom the narration does not name.
% Must link: [I] came in. "You are late, [Holt]," said Oscar. "I know," said I.
% Must link: Call [me] [Holt]. I was at sea.
% Must not link: [I] came in with Edith. "You are late, [Edith]," said Oscar. "She is," said I.
must_link(narrator_called, First, C) :- first_narrating(First), narrators_character(C).

% The narrator is nobody whom the narration often names.
% Must not link: Oscar came in. Oscar sat down. [Oscar] smiled. [I] left.
trait(narrator_stands_apart, M, standing, tells) :- narrating(M).
trait(narrator_stands_apart, M, standing, told_of) :- first_narrating(_), use_of(M, X), character_form(X, C), told_of(C).

narrating(M) :- family(M, i), mention(M), not quoted(M), seen_speaker(M, "").
first_narrating(First) :- narrating(_), First = #min { M : narrating(M) }.

narrators_turn(T) :- turn_tag(T, X), narrating(X).
said_to_narrator(T) :- narrators_turn(U), replies_to(T, U), not narrators_turn(T).
said_to_narrator(T) :- narrators_turn(U), replies_to(U, T), not narrators_turn(T).
said_to_narrator(T) :- in_turn(Q, T), tag_addressee(Q, X), narrating(X), not narrators_turn(T).

own_introduction(M) :- use_of(M, _), first_word(M, I), word(I - 2, "call"), head_word(A, I - 1), narrating(A).
own_introduction(M) :- use_of(M, _), first_word(M, I), word(I - 1, ("is"; "was")), word(I - 2, "name"),
                       head_word(A, I - 3), narrating(A).
names_narrator(C, M) :- said_to_narrator(T), turn_calls(T, M), use_of(M, X), character_form(X, C).

% A few uses may be in speech whose marks were missed.
narrated_mention(C, M) :- use_of(M, X), character_form(X, C), not quoted(M), not own_introduction(M),
                          not in_message(M, _).
spoken_mention(C, M) :- use_of(M, X), character_form(X, C), quoted(M).
told_of(C) :- character_form(C, C), K = #count { M : narrated_mention(C, M) }, N = #count { M : spoken_mention(C, M) }, 4 * K > N,
              not introduced(C).
called_by_narrator(C, M) :- narrators_turn(T), turn_calls(T, M), use_of(M, X), character_form(X, C).

may_narrate(C, N - K) :-
    names_narrator(C, _),
    not told_of(C),
    N = #count { M : names_narrator(C, M) },
    K = #count { M : called_by_narrator(C, M) },
    N > K.
rivalled_narrator(C) :- may_narrate(C, N), may_narrate(D, K), D != C, clear_lead * K > N.
narrators_character(C) :- may_narrate(C, _), not rivalled_narrator(C), not introduced(_).

% What the narrator says of their own name outweighs what others seem to call them.
introduces(M, C) :- own_introduction(M), use_of(M, X), character_form(X, C).
introduced(C) :- introduces(First, C), First = #min { M : introduces(M, _) }.
narrators_character(C) :- introduced(C).
