version: 1
id: pjvafnsf
game: schafkopf
kind: open
themes: [letting-a-friend-trump]
difficulty: hard
rating: 1570
question:
  ask: open-ending
  contract: sauspiel-E
  hands:
  - H8 G7 GO GU SK HO S9 E7
  - EK HZ E8 EU EZ E9 HA EO
  - GA G9 HU S7 H9 G8 GK SA
  - EA S8 GZ SZ HK SU H7 SO
  declarer: 1
  play: E7 E8 H9 EA SA S8 S9 HA EO HU HK H8
  target: 61
  nudge:
    en: >-
      Xaver’s two high trumps could draw both of yours. How can Resi make him spend one?
    de: >-
      Xavers zwei hohe Trümpfe könnten dir beide ziehen. Wie kann Resi ihm einen abzwingen?
  proof:
    lines:
    - EU S7 H7 HO GO HZ GK SU G7 E9 GA GZ G8 SO SK EZ SZ GU EK G9
    - HZ S7 H7 GU HO EU GK SU GO E9 G8 SO G7 EK GA GZ G9 SZ SK EZ
    - EZ S7 SO HO GO HZ GK H7 G7 EU G8 GZ E9 G9 SZ SK EK GA SU GU
    - EK S7 SO HO GO EU G8 H7 GU HZ G9 SU G7 E9 GA GZ GK SZ SK EZ
    - EK S7 SO HO GO HZ GK H7 G7 EU G8 GZ E9 G9 SZ SK EZ GA SU GU
    - EK S7 SO HO GO HZ GK H7 G7 EZ GA GZ G8 SU SK E9 SZ GU EU G9
    - EK S7 SO HO GO HZ GK H7 G7 E9 GA GZ G8 SU SK EU EZ G9 SZ GU
    - EK S7 SO HO GO HZ GK H7 G7 E9 GA GZ G8 SU SK EZ SZ GU EU G9
    - E9 S7 GZ SK EU G8 H7 HO GO HZ GA SU G7 EK GK SZ G9 SO GU EZ
    - E9 S7 GZ SK HZ G8 H7 GU HO EU G9 SU GO EK GA SO G7 EZ GK SZ
    - E9 S7 GZ SK EZ GA SO HO GU EU G8 H7 HZ GK SU GO G7 EK G9 SZ
    - E9 S7 GZ SK EZ GA SO HO GU EU G8 H7 EK GK SZ GO G7 HZ G9 SU
    - E9 S7 GZ SK EZ GA SO HO GU HZ G8 H7 GO EU GK SU G7 EK G9 SZ
    - E9 S7 GZ SK EK G8 SZ GU G7 HZ G9 SO SU HO EU GA GO EZ GK H7
idea:
  en: >-
    Lead {EK}. Resi can trump with {SO}, and Xaver must spend {ober:a} to beat that. He then has only
    one left to draw trumps with. You can follow with your lower trump, and keep {EU} to beat his {GU:bare}
    at the end. {E9} also wins, but then Resi must smear {GZ} instead of trumping.


    Lead {EU}, and Xaver can take it with {HO} and draw {HZ} with {GO}. You then have no trump left to
    catch {GU} with.
  de: >-
    Spiel {EK:acc} aus. Resi kann mit {SO:dat} stechen, und Xaver braucht {ober:a,acc}, um drüberzukommen.
    Dann hat er nur noch einen hohen Trumpf zum Ziehen. Auf den kannst du deinen kleineren zugeben und
    am Ende mit {EU:dat} {GU:acc} überstechen. Auch {E9} gewinnt, aber dann muss Resi {GZ:acc} schmieren,
    statt zu stechen.


    Spielst du {EU:acc} aus, kann Xaver mit {HO:dat} drübergehen und dir mit {GO:dat} {HZ:acc} ziehen.
    Dann hast du keinen Trumpf mehr, um {GU:acc} zu fangen.
