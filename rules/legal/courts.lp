% coref-logic rules 1
% The courts and the cases that an opinion speaks of.

% "This Court" and a bare "the Court" are the court that writes the opinion.
% Must link: [This Court] granted review. The Court of Appeals had affirmed. [The Court] now reverses.
link(deciding_court, 95, A, M) :- this_court(M), first_this_court(A), A < M.
candidate(A, M) :- this_court(M), first_this_court(A), A < M.

% The court that writes is none of the courts below, and they are not each other.
% Must not link: [The District Court] ruled for the school. The Fifth Circuit affirmed. [This Court] now reverses.
% Must not link: [The District Court] ruled for the school. [The Court of Appeals] affirmed.
trait(one_court, M, court, deciding) :- this_court(M).
trait(one_court, M, court, trial) :- lemma(M, "court"), modifier(M, ("district"; "trial")).
trait(one_court, M, court, appeal) :- appellate(M).
trait(one_court, M, court, state_supreme) :- head(M, "court"), modifier(M, "supreme"), tail(M, of),
                                             not has_word(M, "united").

% An "it" that finds, holds or orders is the court last mentioned.
% Must link: [The court] read the brief. [It] found that the appeal had no merit.
% Must not link: [The court] read the brief. [It] was found in a drawer.
link(court_is_it, 93, A, M) :- court_before(_, M), A = #max { X : court_before(X, M) }.
overrules(court_is_it, dummy_it).

% "It is so ordered" and "it was held that" speak of nothing.
% Must not link: We remand [the case]. [It] is so ordered.
veto(impersonal_ruling, A, M) :- candidate(A, M), text(M, "it"), first_word(M, I), word(I + 1, ("is"; "was")),
                                 impersonal(I + 2).

% A case that has been cited in full goes by the name of one side.
% Must link: We rely on [Miranda v. Arizona], 384 U.S. 436. The rule is old. No court has read [Miranda] so widely.
% Must link: We follow [United States v. Darby], 312 U.S. 100. The rule is old. In [Darby], the statute was upheld.
% Must not link: We rely on [Miranda v. Arizona]. There, [Miranda] confessed after he was arrested.
link(short_case_name, 95, A, M) :- case_cited_as(A, M).
overrules(short_case_name, (personal_names_clash; animacy_must_agree)).
candidate(A, M) :- case_cited_as(A, M).

% A case is not the person whose name it bears.
% Must not link: We rely on [Miranda v. Arizona]. [He] was never warned.
% Must not link: We rely on [Miranda v. Arizona]. There, [Miranda] confessed after he was arrested.
veto(case_is_no_person, A, M) :- names_case(A), he_or_she(M).
veto(case_is_no_person, A, M) :- names_case(A), proper_name(M), acts_as_person(M).

% --- Courts

%! this_court(M): {M} is "this Court" or a bare "the Court".
this_court(M) :- mention(M), core_text(M, "court"), first_word(M, I), word(I, "this").
this_court(M) :- mention(M), core_text(M, "court"), determiner(M, the), capitalised(M), not word_after(M, "below"),
                 not has_word(M, "below").
first_this_court(First) :- this_court(_), First = #min { M : this_court(M) }.

appellate(M) :- core_text(M, ("court of appeal"; "court of appeals")).
appellate(M) :- head(M, "circuit"), capitalised(M).
appellate(M) :- lemma(M, "court"), modifier(M, "appellate").

%! court_before(A, M): {M} is an "it" that judges, and {A} a court at most two sentences before it.
court_before(A, M) :- sentences_apart(A, M, N), N <= 2, A < M, head(A, ("circuit"; "court"; "tribunal")),
                      not role(A, modifier), text(M, "it"), role(M, subject), governor_lemma(M, Verb),
                      judging(Verb), not passive_subject(M).
judging("affirm"; "conclude"; "dismiss"; "enjoin"; "find"; "hold"; "order"; "reason"; "remand"; "reverse"; "review";
        "rule").

impersonal(I) :- word(I, ("ordered"; "held"; "adjudged"; "agreed"; "argued"; "said")), word(I + 1, "that").
impersonal(I) :- word(I, ("so"; "hereby"; "further")), word(I + 1, ("ordered"; "agreed")).

% --- Cases

%! cited_case(M): {M} cites a case in full, as "Miranda v. Arizona" does.
%  Not: {M} cites no case in full.
%  Where the parser makes two phrases of it, this is the side that the case is known by.
cited_case(M) :- known_by(M, _).

known_by(A, Word) :- spans_versus(A, I), word(I - 1, Word), not government(Word).
known_by(A, Word) :- spans_versus(A, I), word(I - 1, Side), government(Side), word(I + 1, Word).
known_by(A, Word) :- before_versus(A, I), not one_phrase(I), word(I - 1, Word), not government_first(I).
known_by(A, Word) :- versus(I), not one_phrase(I), government_first(I), side(A), first_word(A, I + 1),
                     word(I + 1, Word).

versus(I) :- word(I, ("v."; "v"; "vs.")).
side(A) :- proper_name(A), mention(A), not role(A, modifier), not coordination(A).
spans_versus(A, I) :- side(A), first_word(A, First), I = First + (1..6), versus(I), last_word(A, Last), I < Last.
before_versus(A, I) :- side(A), last_word(A, I - 1), versus(I).
one_phrase(I) :- spans_versus(_, I).

% A government is a side in too many cases to name any.
government_first(I) :- versus(I), word(I - 1, Word), government(Word).
government_first(I) :- before_versus(A, I), standard_name(A, _).
government("commonwealth"; "people"; "r"; "r."; "regina"; "state"; "states").

%! case_cited_as(A, M): {M} is the short name of the case that {A} first cited in full.
case_cited_as(A, M) :- may_be_short_title(M, Word), first_citation(Word, A), A < M, not in_caption(Word),
                       not acts_as_person(M).
may_be_short_title(M, Word) :- side(M), head(M, Word), determiner(M, none), not beside_versus(M), not title(M, _),
                               not full_name(M).
may_be_short_title(M, Word) :- head(M, ("case"; "decision"; "opinion")), mention(M), determiner(M, the),
                               proper_modifier(M, Word).
beside_versus(M) :- spans_versus(M, _).
beside_versus(M) :- before_versus(M, _).
beside_versus(M) :- first_word(M, I), versus(I - 1).
full_name(M) :- given_name(M, _), surname(M, _).
first_citation(Word, First) :- known_by(_, Word), First = #min { A : known_by(A, Word) }.
% The sides of the case being decided are people in it.
in_caption(Word) :- versus(I), I <= 6, word(I + (-1; 1), Word), not has_verb_before(I).
has_verb_before(I) :- versus(I), I <= 6, J = 0..5, J < I, tag(J, ("vb"; "vbd"; "vbp"; "vbz"; "in")).

names_case(A) :- cited_case(A).
names_case(A) :- case_cited_as(_, A).

%! acts_as_person(M): {M} does or undergoes what no case can.
%  Not: {M} does and undergoes nothing that a case could not.
acts_as_person(M) :- proper_name(M), role(M, (subject; object)), governor_lemma(M, Verb), human_affair(Verb).
human_affair("appeal"; "argue"; "arrest"; "ask"; "charge"; "confess"; "convict"; "die"; "file"; "indict";
             "interrogate"; "plead"; "sentence"; "sign"; "sue"; "tell"; "testify").
