% coref-logic rules 2
% Corpus: litbank/quotations/train (77 documents, 708 turns)
% Made by: scripts/train_speakers.py
% Parser: en_core_web_trf-3.8.0

% Who speaks a turn that no principle of rules/speakers/ decides, and who the pronoun in a tag is.
% X is a possible speaker, and T the quotation that opens the turn.

% Count 14 points for X if a pronoun or an action points to X an even number of turns from that of quotation T.
% Training: right in 73% of 139 cases, against 29% of all.
speaker_vote(hinted_in_alternate_turn, 14, X, T) :- hinted_in_alternate_turn(X, T).

% Count 13 points for X if X is addressed an odd number of turns from that of quotation T.
% Training: right in 59% of 181 cases, against 29% of all.
speaker_vote(addressed_by_other_side, 13, X, T) :- addressed_by_other_side(X, T).

% Count 13 points for X if the draft takes the subject of the tag in the turn of quotation T for X.
% Training: right in 90% of 195 cases, against 29% of all.
speaker_vote(drafted_for_tag, 13, X, T) :- drafted_for_tag(X, T).

% Count 10 points for X if a tag gives X a turn other than that of quotation T.
% Training: right in 37% of 2,036 cases, against 29% of all.
speaker_vote(has_lines, 10, X, T) :- has_lines(X, T).

% Count 9 points for X if X acts in the narration just before quotation T.
% Training: right in 65% of 244 cases, against 29% of all.
speaker_vote(acts_before, 9, X, T) :- acts_before(X, T).

% Count 8 points for X if the narration around quotation T mentions X three times or more.
% Training: right in 40% of 1,489 cases, against 29% of all.
speaker_vote(much_mentioned, 8, X, T) :- much_mentioned(X, T).

% Count 6 points for X if X is one of the last two people in the narration before quotation T.
% Training: right in 44% of 1,010 cases, against 29% of all.
speaker_vote(latest_person, 6, X, T) :- latest_person(X, T).

% Count 5 points for X if a tag names X an even number of turns from that of quotation T.
% Training: right in 53% of 146 cases, against 29% of all.
speaker_vote(named_in_alternate_turn, 5, X, T) :- named_in_alternate_turn(X, T).

% Count 3 points for X if X has the last turn before the narration above quotation T.
% Training: right in 44% of 149 cases, against 29% of all.
speaker_vote(spoke_before_pause, 3, X, T) :- spoke_before_pause(X, T).

% Count 3 points for X if X has the last turn but one before the narration above quotation T.
% Training: right in 46% of 127 cases, against 29% of all.
speaker_vote(listened_before_pause, 3, X, T) :- listened_before_pause(X, T).

% Count 3 points for X if X seems to speak in one of the eight turns before that of quotation T.
% Training: right in 37% of 1,349 cases, against 29% of all.
speaker_vote(spoke_lately, 3, X, T) :- spoke_lately(X, T).

% Count 2 points for X if X is addressed in one of the eight turns before that of quotation T.
% Training: right in 34% of 567 cases, against 29% of all.
speaker_vote(addressed_lately, 2, X, T) :- addressed_lately(X, T).

% Count 2 points for X if X, who may speak quotation T, has a name or is the narrator.
% Training: right in 27% of 1,968 cases, against 29% of all.
speaker_vote(known_by_name, 2, X, T) :- known_by_name(X, T).

% Count -2 points for X if X is addressed in the turn of quotation T, or an even number of turns from it.
% Training: right in 18% of 221 cases, against 29% of all.
speaker_vote(addressed_by_own_side, -2, X, T) :- addressed_by_own_side(X, T).

% Count -3 points for X if the turns around that of quotation T show a speaker of another gender than X.
% Training: right in 12% of 312 cases, against 29% of all.
speaker_vote(other_gender_than_side, -3, X, T) :- other_gender_than_side(X, T).

% Count -8 points for anybody who may speak a turn.
% Training: right in 29% of 3,529 cases, against 29% of all.
speaker_vote(any_speaker, -8, X, T) :- possible_speaker(X, T).

% Count -9 points for X if the principles give X the turn next to that of quotation T.
% Training: right in 15% of 416 cases, against 29% of all.
speaker_vote(given_next_turn, -9, X, T) :- given_next_turn(X, T).

% Count -11 points for X if a tag names X in the turn next to that of quotation T.
% Training: right in 9% of 167 cases, against 29% of all.
speaker_vote(named_in_next_turn, -11, X, T) :- named_in_next_turn(X, T).

% Count -17 points for X if the turn of quotation T speaks of X by name.
% Training: right in 13% of 140 cases, against 29% of all.
speaker_vote(spoken_of, -17, X, T) :- spoken_of(X, T).

% Count -23 points for X if the tag of the turn of quotation T has a description that is not known to be of X.
% Training: right in 11% of 267 cases, against 29% of all.
speaker_vote(stranger_in_tag, -23, X, T) :- stranger_in_tag(X, T).

% Count -27 points for X if X cannot be the subject of the tag in the turn of quotation T.
% Training: right in 3% of 447 cases, against 29% of all.
speaker_vote(unlike_tag, -27, X, T) :- unlike_tag(X, T).
