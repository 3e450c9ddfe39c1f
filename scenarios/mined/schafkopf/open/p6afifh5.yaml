version: 1
id: p6afifh5
game: schafkopf
kind: open
themes: [keeping-trumps]
difficulty: easy
rating: 850
question:
  ask: open-ending
  contract: sauspiel-G
  hands:
  - GU SO HZ GO G7 S7 H9 SA
  - E8 G9 GK GA EK G8 HU GZ
  - HA H8 SZ E9 S8 EZ EO EU
  - SU E7 S9 H7 SK HK EA HO
  declarer: 0
  play: GU HU EU H7 E9 EA HZ EK SO E8 H8 HO E7 G7 G8 EZ S8 S9 SA GZ
  target: 61
  nudge:
    en: >-
      In trumps, would you rather play before Resi or after her?
    de: >-
      Willst du in Trumpf lieber vor Resi spielen oder nach ihr?
  proof:
    lines:
    - GO G9 EO HK SZ SK S7 GK HA SU H9 GA
    - H9 G9 HA HK SZ SK S7 GK EO SU GO GA
    - S7 G9 SZ SK HA SU GO GK H9 GA EO HK
    - S7 G9 SZ SK HA SU H9 GK HK GO GA EO
idea:
  en: >-
    Lead {S7}. Resi has to win it and lead a trump, so you play after her. If she leads {HA}, you take
    it with {GO}. If she leads {EO}, you give {H9}, and {GO} takes the last trick.


    If you lead a trump, Resi chooses after you: she can take {H9} with {HA}, or {GO} with {EO}. You then
    make no trick.
  de: >-
    Spiel {S7:acc} aus. Resi muss den Stich machen und Trumpf bringen, und du sitzt hinter ihr. Kommt
    {HA}, nimmst du {GO:acc}. Kommt {EO}, gibst du {H9:acc} zu, und {GO} macht den letzten Stich.


    Spielst du selbst Trumpf, wählt Resi nach dir: Über {H9:acc} kommt sie mit {HA:dat}, über {GO:acc}
    mit {EO:dat}. Spielt sie so, machst du keinen Stich mehr.
