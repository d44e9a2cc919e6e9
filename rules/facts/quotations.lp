% coref-logic rules 1
% The facts that Python supplies about quotations. Q and P are quotations.

% --- Quotations

%! quotation(Q, First, Last): quotation {Q} runs from word {First} to word {Last}.
%  Quotations are numbered from 1 in the order of the text. Scare quotes and titles are none.
#defined quotation/3.

%! in_quotation(M, Q): {M} is in quotation {Q}.
%  The innermost one, where they nest.
#defined in_quotation/2.

%! nested_in(Q, P): quotation {Q} is inside quotation {P}.
#defined nested_in/2.

%! speech_tag(Q, X): {X} is the subject of the tag of quotation {Q}.
%  Example: "Ann" in `"Sit down," said Ann`.
%  Because: "{X}" is the subject of its speech tag.
#defined speech_tag/2.

%! tag_verb(Q, Word): the verb in the tag of quotation {Q} is a form of {Word}.
#defined tag_verb/2.

%! tag_addressee(Q, X): the tag of quotation {Q} says that it is said to {X}.
%  Example: "Tom" in `"Sit down," said Ann, turning to Tom`.
#defined tag_addressee/2.

%! vocative(Q, X): {X} is a vocative in quotation {Q}.
%  Example: "Tom" in `"Sit down, Tom."`
#defined vocative/2.

%! quotation_label(Q, Written): a corpus gives {Written} as the speaker of quotation {Q}.
#defined quotation_label/2.

%! credited_to(Q, X, Kind): quotation {Q} stands in a {Kind} that a heading or a signature gives to {X}.
%  A letter is all in quotation marks. A story is a chapter such as "The Sailor's Tale", in which others speak too.
%  Values: Kind = letter, story.
#defined credited_to/3.

% --- The page around a quotation

%! runs_on(Q, P, How): nothing on the page divides quotation {Q} from quotation {P}, in the way called `{How}`.
%  A tag has split one sentence; they share a paragraph; or the earlier is left unclosed and the next
%  paragraph reopens.
%  Values: How = split, paragraph, unclosed.
#defined runs_on/3.

%! previous_quotation(Q, P, N): quotation {Q} comes {N} words after quotation {P}.
#defined previous_quotation/3.

%! paragraphs_before(Q, N): {N} paragraphs of narration divide quotation {Q} from the one before.
%  In a text with no paragraphs, a long stretch of narration counts as one.
#defined paragraphs_before/2.

%! acts_near(Q, X, Place): {X} acts in the narration {Place} quotation {Q}.
%  The subject of the nearest sentence. `before` and `after` are in the quotation's own paragraph.
%  Values: Place = above, before, after, below.
#defined acts_near/3.

%! faced(Q, X): just before quotation {Q}, somebody turns to or looks at {X}.
#defined faced/2.

%! person_near(Q, X, N): {X} is person {N} in the narration, counted from quotation {Q}.
%  From -16 to -1 before it, and from 1 to 4 after its start.
#defined person_near/3.

% speaker_key(X, Written): the string that stands for X in speaker/2 and addressee/2.
#defined speaker_key/2.
