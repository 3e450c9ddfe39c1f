version: 1
id: prsaepid
game: schafkopf
kind: hidden
themes: [smearing]
difficulty: medium
rating: 1340
question:
  ask: hidden-card
  contract: sauspiel-E
  hands:
  - E9 HU EA E8 SZ E7 SU H8
  - S8 SO SA EK G8 H9 GU S7
  - SK EZ HK S9 GK GO HA EO
  - H7 G7 EU HO GA HZ G9 GZ
  declarer: 2
  play: E7 EK EZ HZ GA H8 G8 GK HU H9 HK EU G7 SZ S7 HA EO H7 SU GU S9
  nudge:
    en: >-
      What does the first trick tell you about Sepp’s cards? Who will probably take this one?
    de: >-
      Was verrät der erste Stich über Sepps Karten? Wer macht dann wohl diesen?
  proof:
    good: {GZ: 53}
    poor: {HO: 12, G9: 12}
    lead: {rollouts: 31, solves: 20}
idea:
  en: >-
    Sepp ran away in the first trick, so his last three cards are {EA}, {E9} and {E8}: he cannot win this
    trick. Resi plays last, and almost surely holds {SA} or {SK} to win it with. So add {GZ} now.


    {G9} saves {ten:the} for the last two tricks, which are much less safe: Xaver may hold {GO}, the highest
    trump left.
  de: >-
    Sepp ist im ersten Stich davongelaufen, hat also noch {EA:acc}, {E9:acc} und {E8:acc}: Diesen Stich
    kann er nicht machen. Resi sitzt hinten und macht ihn fast sicher mit {SA:dat} oder {SK:dat}. Schmier
    also jetzt {GZ:acc}.


    Mit {G9:dat} hebst du die Augen für die letzten zwei Stiche auf, und die sind viel unsicherer: Xaver
    kann {GO:acc} haben, den höchsten Trumpf.
