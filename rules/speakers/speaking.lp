% coref-logic rules 1
% Who speaks. What these principles leave open goes to the votes of learned/speakers.lp.

% --- The tag and the turn

% A quotation is spoken by the subject of its tag.
% Must link: "[I] am late," said [Edith].
speaks(speech_tag, 99, X, Q) :- speech_tag(Q, X).

% A sentence that a tag splits has one speaker.
% Must link: "It is late," said [Edith], "and [I] am tired."
same_voice(split_by_tag, 98, P, Q) :- resumes(Q, P, split).

% A paragraph has one speaker.
same_voice(same_paragraph, 95, P, Q) :- resumes(Q, P, paragraph).

% A speech that runs over paragraphs opens each and closes only the last.
same_voice(speech_runs_on, 97, P, Q) :- resumes(Q, P, unclosed).

% Whoever speaks in a tag is somebody, be it a gryphon or a voice.
mention_vote(subject_of_tag, 40, M) :- speech_tag(_, M).

% So is whoever is called by name.
mention_vote(name_called, 40, M) :- turn_calls(_, M).

% --- Letters and stories

% A quoted letter is in the words of whoever signs it, or whom its heading names.
speaks(letter_writer, 98, X, Q) :- credited_to(Q, X, letter), not speech_tag(Q, _).

% A story is told by the one whom its chapter's heading names.
speaks(story_in_heading, 88, X, T) :- story(T), credited_to(T, X, story).

% After an interruption or a new chapter, the same teller goes on with a long story.
same_voice(story_goes_on, 84, P, T) :- resumes_story(T, U), last_in_turn(P, U).

%! story(T): the turn of quotation {T} runs on over three paragraphs or more.
story(T) :- in_turn(Q, T), resumes(Q, P, unclosed), resumes(P, _, unclosed).
long_story(T) :- story(T), last_in_turn(Q, T), quotation(T, First, _), quotation(Q, _, Last), Last - First >= 300.

%! resumes_story(T, U): the turns of quotations {U} and {T} are long stories, with only a short break between.
%  The narration just before the later names nobody who might take over.
resumes_story(T, U) :- long_story(T), before_break(T, U, _), long_story(U), not replies_to(T, U), not led_by_name(T).
led_by_name(T) :- actor(T, X, (above; before)), nominal(X).
before_break(T, U, 1) :- story(T), previous_turn(T, U, N), N <= 300.
before_break(T, U, K + 1) :- before_break(T, V, K), K < 6, not story(V), previous_turn(V, U, N), N <= 300.

% --- Actions

% Whoever acts in a paragraph speaks its line.
% Must link: [Edith] shut the door. "[I] am cold."
speaks(action_before, 85, X, T) :- actor(T, X, before), drafted(X).

% So does whoever acts after the line, if nobody does before it.
% Must link: "[I] am cold." [Edith] shut the door.
speaks(action_after, 70, X, T) :- actor(T, X, after), not actor(T, _, before), drafted(X).

% --- Taking turns

% Two people speak by turns.
same_voice(alternating_turns, 80, P, T) :- turn_before_last(P, T).

% Whoever is addressed is not the speaker.
cannot_speak(addressed_is_not_speaker, X, Q) :- turn_calls(T, X), in_turn(Q, T), not turn_tag(T, _).

% Nobody answers their own words.
cannot_speak(answers_another, X, Q) :-
    turns_apart(T, U, (-1; 1)),
    turn_tag(U, X),
    sure_of(X),
    in_turn(Q, T),
    not turn_tag(T, _),
    not out_of_turn(T).

% The same goes for a speaker whom a pronoun or an action shows, but the draft may be wrong about those.
speaker_vote(not_twice_running, -25, X, T) :- given_next_turn(X, T), not turn_tag(T, _).

% If one of only two is addressed when it is their turn, the other has gone on speaking.
same_voice(unanswered_goes_on, 65, P, T) :- out_of_turn(T), replies_to(T, U), last_in_turn(P, U).

% A nod, or an answer that is only reported, takes a turn too, so the last speaker speaks again.
same_voice(after_narrated_reply, 70, P, T) :- narrated_reply(T, _), previous_turn(T, U, _), last_in_turn(P, U).

% It is not whoever has just nodded.
cannot_speak(replied_in_narration, X, Q) :- narrated_reply(T, X), in_turn(Q, T), not turn_tag(T, _).

% Whoever is addressed probably speaks next.
speaks(addressed_speaks_next, 78, X, T) :- replies_to(T, U), turn_calls(U, X), drafted(X).

% So a "he" or "she" who answers is probably that person.
speaker_vote(answers_to_name, 10, X, T) :- just_addressed(X, T), turn_tag(T, _).

% A long chain of pronouns that has no name has often lost its person on the way.
speaker_vote(faded_from_view, -20, X, T) :- only_pronouns_near(X, T), not known_by_name(X, T).

%! out_of_turn(T): the turn of quotation {T} calls the one of two speakers who was due to speak it.
out_of_turn(T) :- turn_calls(T, X), person_of(X, E), tagged_back(T, -2, E), 2 = #count { Who : tagged_back(T, _, Who) }.
tagged_back(T, N, E) :- turns_apart(T, U, N), N < 0, turn_tag(U, X), person_of(X, E).

%! narrated_reply(T, X): a short paragraph before the turn of quotation {T} says how {X} answered the last.
%  Example: "Tom nodded." and "She replied that she had not."
narrated_reply(T, X) :-
    previous_turn(T, _, N),
    N <= 60,
    paragraphs_before(T, 1),
    actor(T, X, above),
    answers(X),
    drafted(X).
answers(X) :- governor_lemma(X, ("answer"; "reply"; "agree"; "assent"; "admit"; "protest"; "explain"; "thank")).
answers(X) :- governor_lemma(X, ("nod"; "bow"; "shake"; "shrug"; "obey")).
answers(X) :- governor(X, I), word(I + 1, "no"), word(I + 2, ("answer"; "reply")).
answers(X) :- governor_lemma(X, "say"), governor(X, I), word(I + 1, ("nothing"; "that")).

%! sure_of(X): {X} is a name, or the narrator's "I".
sure_of(X) :- proper_name(X).
sure_of(X) :- family(X, i).

%! drafted(X): {X} is a mention of the draft.
drafted(X) :- draft_entity(X, _).
drafted(X) :- variant_of(Y, X), draft_entity(Y, _).

%! turn_before_last(P, T): quotation {P} ends the last turn but one before quotation {T}, in an unbroken exchange.
%  Like every guess, it waits for the draft.
turn_before_last(P, T) :- turns_apart(T, U, -2), last_in_turn(P, U), has_draft.
has_draft :- draft_entity(_, _).
