version: 1
id: phu5egqb
game: schafkopf
kind: open
themes: [cashing]
difficulty: hard
rating: 1520
question:
  ask: open-ending
  contract: wenz
  hands:
  - HO G8 G9 S9 H9 EO GK HK
  - HZ G7 E8 E7 SA H8 SU SK
  - GO S8 HU GZ GA EK E9 SZ
  - EZ H7 EU HA SO S7 EA GU
  declarer: 3
  play: S9 SA SZ S7 E7 E9 EA EO EU G8 SU HU
  target: 61
  nudge:
    en: >-
      Nobody can trump your winners. Will they collect more points now, or at the end?
    de: >-
      Niemand kann deine hohen Karten stechen. Holen sie jetzt mehr Augen oder am Schluss?
  proof:
    lines:
    - GU G9 G7 S8 HA H9 H8 GO EZ HO E8 EK H7 HK HZ GA SK GZ SO GK
    - EZ G9 E8 EK GU H9 G7 S8 HA HO H8 GO H7 HK HZ GA SK GZ SO GK
    - EZ G9 E8 EK HA H9 H8 S8 H7 HK HZ GA SK GZ SO GK G7 GO GU HO
    - EZ G9 E8 EK H7 HK HZ GA H8 S8 HA H9 SO GK SK GZ G7 GO GU HO
    - EZ G9 E8 EK SO GK SK S8 G7 GA GU H9 HA HO H8 GO H7 HK HZ GZ
    - EZ G9 E8 EK SO GK SK S8 G7 GA HA HK GO H7 HO HZ GZ GU H9 H8
    - EZ G9 E8 EK SO GK SK S8 G7 GA H7 HK GO GU H9 H8 HA HO HZ GZ
    - EZ G9 E8 EK SO GK SK S8 G7 GA H7 HK GO HA HO HZ GZ GU H9 H8
    - HA H9 H8 S8 EZ G9 E8 EK H7 HK HZ GA SK GZ SO GK G7 GO GU HO
    - H7 HK HZ GA H8 S8 HA H9 EZ G9 E8 EK SO GK SK GZ G7 GO GU HO
    - SO GK SK S8 E8 EK EZ G9 GU H9 G7 GO HA HO H8 GZ H7 HK HZ GA
    - SO GK SK S8 E8 EK EZ G9 HA H9 H8 GO H7 HK HZ GA G7 GZ GU HO
    - SO GK SK S8 E8 EK EZ G9 H7 HK HZ GA G7 GO GU H9 HA HO H8 GZ
    - SO GK SK S8 E8 EK EZ G9 H7 HK HZ GA G7 GO HA HO GZ GU H9 H8
idea:
  en: >-
    Lead {EZ} or {SO}, and keep your top card in {herz} back. The others have no trump, so it can wait.
    Give up your two losing cards first. Your last tricks can then come when the others are short of cheap
    cards, and Resi may even have to give you {HZ}.


    Lead {HA} now, and the others can all play cards without points. It also makes {HZ} the highest of
    the suit, and Resi can take a rich trick with it.
  de: >-
    Spiel {EZ:acc} oder {SO:acc} aus und halte deine höchste Karte in {herz} zurück. Die anderen haben
    keinen Trumpf, sie kann also warten. Gib zuerst deine zwei schwachen Karten ab. Bei deinen letzten
    Stichen können den anderen dann die billigen Karten ausgehen, und vielleicht muss Resi dir sogar {HZ:acc}
    geben.


    Spielst du {HA:acc} jetzt, können alle eine Karte ohne Augen hineingeben. Außerdem wird {HZ} dadurch
    hoch, und Resi kann damit einen teuren Stich machen.
