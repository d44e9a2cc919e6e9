% coref-logic rules 1
% The other people in a note: relatives, whose illnesses must not become the patient's, and staff.

% Within a sentence about a relative, "he" or "she" is that relative.
% Must link: The patient has no history of cancer. [Her sister] has breast cancer; [she] is on tamoxifen.
% Must link: The patient is a 50-year-old man. [His father] had asthma, and [he] used an inhaler.
% Must link: The patient has dementia. [Her mother] had it too. [She] died at 81.
% Must link: Mr. Ortega denies pain. Dr. Helen Park came. [His daughter] says that [she] drives him.
% Must not link: The patient came in at noon. [Her sister] reports that [she] fainted at work.
link(relative_keeps_sentence, 95, A, M) :- own_relative(A, M).

% Neither a relative nor a member of staff is the patient.
% Must not link: [Dr. Santos] came at noon. [The patient] was asleep.
% Must not link: [Her mother] has diabetes. [The patient] does not.
trait(patient_is_no_other, M, part_in_note, patient) :- the_patient(M).
trait(patient_is_no_other, M, part_in_note, other) :- relative(M), not the_patient(M), not role(M, modifier).
trait(patient_is_no_other, M, part_in_note, other) :- clinician(M), not the_patient(M).

%! relative(M): {M} is a word for a relative, such as "her sister" or a bare "Father".
%  Not: {M} is no word for a relative.
relative(M) :- noun_class(M, kin), determiner(M, (possessive; none; the)).

%! clinician(M): {M} is a doctor, a nurse or another member of staff.
%  Not: {M} is no member of staff.
clinician(M) :- title(M, ("dr"; "prof")).
clinician(M) :- written(M, ("MD"; "OT"; "PT"; "RN")).
clinician(M) :- common_noun(M), lemma(M, Word), staff_word(Word).
clinician(M) :- common_noun(M), category(M, person), broader(M, Word), staff_word(Word).
staff_word("clinician"; "doctor"; "midwife"; "nurse"; "paramedic"; "pharmacist"; "physician"; "specialist";
           "surgeon"; "therapist").

%! other_subject(A, M): {A} is not the patient, fits {M}, and is the last person to be a subject shortly before it.
%  Not: nobody but the patient who fits {M} has just been a subject.
other_subject(A, M) :- subject_before(_, M), A = #max { X : subject_before(X, M) }, not the_patient(A),
                       not informs(A, M), not attends(A, M).
subject_before(A, M) :- he_or_she(M), sentence(M, S), sentence(A, S - (0; 1)), A < M, mention(A),
                        role(A, (subject; fragment)), somebody(A), not wrong_sex(A, M), not holds(A, M).
somebody(A) :- the_patient(A).
somebody(A) :- relative(A).
somebody(A) :- clinician(A).
somebody(A) :- category(A, person), nominal(A), not number(A, plural), not role(A, label), not no_person(A).
wrong_sex(A, M) :- he_or_she(M), sentence(M, S), sentence(A, S - (0; 1)), gender(M, G), gender(A, Other), G != Other,
                   not the_patient(A).
holds(A, M) :- he_or_she(M), possessor(A, I), head_word(M, I).

% A relative who reports something is telling the patient's story.
informs(A, M) :- subject_before(A, M), relative(A), governor_lemma(A, Verb), telling_verb(Verb), in_sentence_of(A, M).
telling_verb("believe"; "describe"; "feel"; "note"; "notice"; "report"; "say"; "state"; "think").

% What staff and relatives do to "him" or "her", they do to the patient.
attends(A, M) :- subject_before(A, M), head_word(A, I), clause_subject(M, I), role(M, (object; oblique)).
attends(A, M) :- subject_before(A, M), clinician(A), possessive(M), governor(M, I), head_word(X, I),
                 category(X, (artifact; body; food; state; substance)).

%! own_relative(A, M): {M} is in a sentence about the relative {A}, or tells of the death of {A}.
%  Not: {M} is in no sentence that is about a relative.
own_relative(A, M) :- other_subject(A, M), relative(A), in_sentence_of(A, M), not reflexive(M), not next_in_family(M).
own_relative(A, M) :- informs(A, M), patient_at(_, M), not may_be_patient(_, M).
own_relative(A, M) :- other_subject(A, M), relative(A), role(M, subject), governor_lemma(M, "die").
in_sentence_of(A, M) :- subject_before(A, M), sentence(A, S), sentence(M, S).
% "Her mother has diabetes and her aunt has asthma."
next_in_family(M) :- he_or_she(M), possessive(M), governor(M, I), head_word(X, I), relative(X).
