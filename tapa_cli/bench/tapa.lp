% Tapa and its variants. oracle.py supplies the facts.
cell(0..rows-1, 0..cols-1).
side(0,1; 1,0; 0,-1; -1,0).
{ shaded(R,C) } :- cell(R,C), not clue(R,C,_).
colour(dark,R,C) :- shaded(R,C).
colour(white,R,C) :- cell(R,C), not shaded(R,C).
:- not shaded(_,_).
#show shaded/2.

pool_free(dark). pool_free(white) :- genre("tapa-nosquares"; "tapa-bw").
:- pool_free(X), colour(X,R,C), colour(X,R+1,C), colour(X,R,C+1), colour(X,R+1,C+1).

connected(dark). connected(white) :- genre("tapa-bw").
before(X,R,C+1) :- connected(X), colour(X,R,C).
before(X,R,C+1) :- cell(R,C), before(X,R,C).
before(X,R+1,0) :- before(X,R,cols).
reached(X,R,C) :- connected(X), colour(X,R,C), not before(X,R,C).
reached(X,R+DR,C+DC) :- reached(X,R,C), side(DR,DC), colour(X,R+DR,C+DC).
:- connected(X), colour(X,R,C), not reached(X,R,C).

counted(white) :- genre("tapa-pata"). counted(dark) :- not genre("tapa-pata").
1 { chosen(R,C,P) : allows(K,P) } 1 :- clue(R,C,K).
wanted(R,C,DR,DC) :- chosen(R,C,P), has(P,DR,DC).
:- counted(X), wanted(R,C,DR,DC), not colour(X,R+DR,C+DC).
:- counted(X), clue(R,C,_), offset(DR,DC), colour(X,R+DR,C+DC), not wanted(R,C,DR,DC).

:- genre("tapa-line"), side(DR,DC), cell(R,C), shaded(R+N*DR,C+N*DC) : N = 0..3.

:- genre("tapa-diagonal"), shaded(R,C),
   not shaded(R-1,C-1), not shaded(R-1,C+1), not shaded(R+1,C-1), not shaded(R+1,C+1).

:- genre("tapa-equal"),
   #sum { 2,R,C : shaded(R,C); -1,R,C : cell(R,C), not clue(R,C,_) } != 0.

:- genre("tapa-balance"), pivot(P),
   #sum { 1,R,C : shaded(R,C), 2*C+1 < P; -1,R,C : shaded(R,C), 2*C+1 > P } != 0.

:- genre("tapa-row"), clue(R,_,_),
   #sum { E,C,N : clue(R,C,K), entry(K,N,E); -1,C : shaded(R,C) } != 0.

total(row,R,T) :- genre("tapa-1n"), R = 0..rows-1, T = #count { C : shaded(R,C) }.
total(col,C,T) :- genre("tapa-1n"), C = 0..cols-1, T = #count { R : shaded(R,C) }.
:- total(Kind,A,T), total(Kind,B,T), A < B.

island(R,C,R,C) :- genre("tapa-islands"), clue(R,C,_).
island(R,C,Y+DR,X+DC) :- island(R,C,Y,X), side(DR,DC), colour(white,Y+DR,X+DC).
sized(R,C) :- island(R,C,R,C), clue(R,C,K), entry(K,_,E), #count { Y,X : island(R,C,Y,X) } = E.
:- island(R,C,R,C), not sized(R,C).
:- island(R,C,Y,X), clue(Y,X,_), (Y,X) != (R,C).

% The half turn only, which is all that there is on the sizes that are generated.
:- genre("tapa-dissected"), colour(X,R,C), colour(X,rows-1-R,cols-1-C).
