% coref-logic rules 1
% What the meaning of a verb or a noun settles.

% A reason that says what someone is speaks of the one whom the verb presents as the cause.
% Record: never applies to annotated phrases.
% Must link: Helen admired [Clara] because [she] was a fine singer.
% Must link: [Peter] annoyed Omar because [he] was a snob.
% Must not link: Peter hired [Omar] because [he] needed a rest.
link(reason_describes_cause, 86, A, M) :- likely_cause(A, M), unlikely_cause(_, M), complement(M, noun).

% Lifeless things do not forget, refuse or hire.
% Record: right in 74 of 75 annotated pairs.
% Must not link: I ordered [two pies]. [They] forgot the sauce.
% Must link: I ordered [two pies]. [They] were cold.
veto(things_do_not_act, A, M) :- cannot_act(A, M).

% A new epithet is the only person in its sentence and the one before.
% Record: never applies to annotated phrases.
% Must link: [Peter] left the gate open. [The idiot] never checks it.
% Must not link: [A mechanic] took off the pedal. [The crank] was bent.
link(epithet_takes_person, 85, A, M) :- may_be_called(A, M), epithet(M), first_use(M), not several_to_call(M).

%! may_be_called(A, M): the epithet {M} could be {A}, who is not just a pronoun for a subject before it.
%  Not: the epithet {M} could not be {A}, or {A} is just a pronoun for a subject before it.
may_be_called(A, M) :- name_calling(A, M), not repeats_subject(A).
repeats_subject(A) :- third_person(A), fits_own_subject(_, A).
several_to_call(M) :- may_be_called(A, M), may_be_called(X, M), ordinal(A, I), ordinal(X, J), I < J.
